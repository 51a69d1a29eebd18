//! The names of the small enums, for settings files and command lines.

use core::fmt;

/// A text that names no variant. The message lists the names.
///
/// ```
/// use grid_core::Axis;
///
/// assert_eq!("Columns".parse(), Ok(Axis::Columns));
/// let error = "cols".parse::<Axis>().unwrap_err();
/// assert_eq!(error.to_string(), "expected one of: rows, columns");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", Listed(names))]
pub struct ParseNameError {
    names: &'static [&'static str],
}

/// Prints names with commas between them.
struct Listed(&'static [&'static str]);

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separators = [""].into_iter().chain(core::iter::repeat(", "));
        separators.zip(self.0).try_for_each(|(separator, name)| write!(f, "{separator}{name}"))
    }
}

/// The index of `text` in `names`, ignoring letter case and any blanks around it.
///
/// # Errors
/// [`ParseNameError`] if it is none of them.
pub fn find_name(names: &'static [&'static str], text: &str) -> Result<usize, ParseNameError> {
    let index = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    index.ok_or(ParseNameError { names })
}

/// Reads a name in a serde format as [`find_name`] does.
#[cfg(feature = "serde")]
#[derive(Debug)]
pub struct NameVisitor(pub &'static [&'static str]);

#[cfg(feature = "serde")]
impl serde::de::Visitor<'_> for NameVisitor {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "one of: {}", Listed(self.0))
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<usize, E> {
        find_name(self.0, text)
            .map_err(|_| E::invalid_value(serde::de::Unexpected::Str(text), &self))
    }
}

/// Gives an enum `Display`, `FromStr` and, with the calling crate's `serde` feature, a stored form.
/// With `@stored` first, it gives only the stored form.
#[doc(hidden)]
#[macro_export]
macro_rules! __names {
    ($type:ty { $($variant:ident = $name:literal),+ $(,)? }) => {
        #[doc = concat!("Prints as one of", $(" `", $name, "`",)+ ".")]
        impl ::core::fmt::Display for $type {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(match self { $(Self::$variant => $name),+ })
            }
        }

        /// Reads what it prints, in any letter case and with any blanks around it.
        impl ::core::str::FromStr for $type {
            type Err = $crate::ParseNameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Ok([$(Self::$variant),+][$crate::internal::find_name(&[$($name),+], text)?])
            }
        }

        $crate::__names!(@stored $type { $($variant = $name),+ });
    };
    (@stored $type:ty { $($variant:ident = $name:literal),+ $(,)? }) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(match self { $(Self::$variant => $name),+ })
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let visitor = $crate::internal::NameVisitor(&[$($name),+]);
                Ok([$(Self::$variant),+][input.deserialize_str(visitor)?])
            }
        }
    };
}
