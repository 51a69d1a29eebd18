//! Runs the Rust snippets of the README and the manual as doctests.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../CHANGELOG.md")]
struct Changelog;

#[cfg(doctest)]
#[doc = include_str!("../docs/scan-orders.md")]
struct ScanOrders;

#[cfg(doctest)]
#[doc = include_str!("../docs/leds.md")]
struct Leds;

#[cfg(doctest)]
#[doc = include_str!("../docs/architecture.md")]
struct Architecture;

#[cfg(doctest)]
#[doc = include_str!("../docs/contests.md")]
struct Contests;

#[cfg(doctest)]
#[doc = include_str!("../docs/routes.md")]
struct Routes;

#[cfg(doctest)]
#[doc = include_str!("../docs/toggle-walk.md")]
struct ToggleWalk;

#[cfg(doctest)]
#[doc = include_str!("../docs/settings.md")]
struct Settings;

#[cfg(doctest)]
#[doc = include_str!("../docs/input-formats.md")]
struct InputFormats;

#[cfg(doctest)]
#[doc = include_str!("../docs/diagonal-orders.md")]
struct DiagonalOrders;

#[cfg(doctest)]
#[doc = include_str!("../docs/your-grid.md")]
struct YourGrid;
