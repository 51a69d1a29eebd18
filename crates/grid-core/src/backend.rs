//! Which instructions the kernels run on.

#[cfg(feature = "std")]
use fearless_simd::Level;

/// The plain code or one vector level. Kernels take it as an argument so tests can run them all.
///
/// Another dependency may turn on this crate's `std`, so a crate without `std` can meet `Vector`.
/// It then runs its plain code, in the `_` arm that `non_exhaustive` demands.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Backend {
    /// Scalar code, for every target.
    Plain,
    /// Vector code. It needs `std`, which detects the processor's features.
    #[cfg(feature = "std")]
    Vector(Level),
}

#[cfg(all(fuzzing, feature = "std"))]
std::thread_local! {
    static CHOSEN: core::cell::Cell<Option<Backend>> = const { core::cell::Cell::new(None) };
}

impl Backend {
    /// Returns the fastest backend that this machine can run.
    ///
    /// The kernels read narrow lanes as wider ones, lowest byte first. So a big-endian target gets
    /// the plain code.
    #[inline]
    pub fn best() -> Self {
        #[cfg(all(fuzzing, feature = "std"))]
        if let Some(backend) = CHOSEN.get() {
            return backend;
        }
        #[cfg(feature = "std")]
        if cfg!(target_endian = "little") && !Level::baseline().is_fallback() {
            return Self::Vector(Level::new());
        }
        Self::Plain
    }

    /// Lists every backend that this machine can run, the plain one first.
    pub fn all() -> impl Iterator<Item = Self> {
        #[cfg(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))]
        let vector = {
            let best = Level::new();
            let levels = [
                best.as_sse2().map(Level::Sse2),
                best.as_sse4_2().map(Level::Sse4_2),
                best.as_avx2().map(Level::Avx2),
                best.as_avx512().map(Level::Avx512),
            ];
            levels.into_iter().flatten().map(Self::Vector)
        };
        #[cfg(not(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64"))))]
        let vector = [Self::best()];
        [Self::Plain].into_iter().chain(vector)
    }

    /// Makes `best` return this backend while `work` runs, so that a fuzzer can test each level.
    #[cfg(all(fuzzing, feature = "std"))]
    pub fn as_best<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CHOSEN.replace(Some(self));
        let result = work();
        CHOSEN.set(before);
        result
    }

    /// Runs `work` with this backend's instructions, so that the compiler can vectorise its loops.
    ///
    /// Unless `work` is an `#[inline(always)]` closure, it is compiled for the baseline processor.
    #[inline(always)]
    pub fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Plain => work(),
            #[cfg(feature = "std")]
            Self::Vector(level) => fearless_simd::dispatch!(level, _simd => work()),
        }
    }
}
