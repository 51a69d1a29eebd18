//! The public methods that [`Route`](crate::Route) and [`BestPath`](crate::BestPath) share.

/// Declares them inside the `impl` of a type that has a field `path: IndexedPath`.
///
/// A trait would have to be imported by every caller, and `Deref` would make `IndexedPath` public.
macro_rules! path_accessors {
    () => {
        /// The grid that it runs on.
        pub fn shape(&self) -> grid_core::Shape {
            self.path.shape
        }

        /// Its first cell.
        pub fn start(&self) -> grid_core::Cell {
            self.path.start
        }

        /// Its last cell, which on a tour is the first.
        pub fn end(&self) -> grid_core::Cell {
            self.path.end
        }

        /// How many moves it has. O(1).
        pub fn move_count(&self) -> u64 {
            self.path.move_count
        }

        /// Its straight runs. None is empty, and each turns from the one before.
        pub fn runs(&self) -> impl Iterator<Item = grid_core::Run> + Clone {
            self.path.runs()
        }

        /// Its moves, one by one. `nth` is O(1).
        ///
        /// To fill a buffer with long runs of them, [`runs`](Self::runs) is many times faster.
        pub fn moves(&self) -> impl Iterator<Item = grid_core::Direction> + Clone {
            self.path.moves()
        }

        /// The start, then the cell after each move, so a tour yields its start twice. `nth` is O(1).
        pub fn cells(&self) -> impl Iterator<Item = grid_core::Cell> + Clone {
            self.path.cells()
        }

        /// The start, each cell where it turns, and the end: the points to send a stage or a robot to.
        ///
        /// With no moves it yields the one cell once. Each item is found from one of the
        /// [`runs`](Self::runs), and `nth` passes them one by one.
        pub fn waypoints(&self) -> impl Iterator<Item = grid_core::Cell> + Clone {
            self.path.waypoints()
        }
    };
}

pub(crate) use path_accessors;
