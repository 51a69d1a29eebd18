//! The serde forms of the tiled and oriented orders, which differ from their fields.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::order::Orientation;
use crate::{OrientedOrder, ScanOrder, TiledOrder, Turn};

// Unknown fields are refused, or a misspelt `turn` would silently get the default.
#[derive(Serialize, Deserialize)]
#[serde(rename = "TiledOrder", deny_unknown_fields)]
struct StoredTiled<A, W> {
    across: A,
    within: W,
    #[serde(default)]
    turn: Turn,
}

impl<A: Serialize, W: Serialize> Serialize for TiledOrder<A, W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredTiled { across: self.across(), within: self.within(), turn: self.turn() }
            .serialize(serializer)
    }
}

impl<'de, A, W> Deserialize<'de> for TiledOrder<A, W>
where
    A: ScanOrder + Deserialize<'de>,
    W: ScanOrder + Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let StoredTiled { across, within, turn } = StoredTiled::deserialize(input)?;
        Ok(Self::new(across, within).map_err(de::Error::custom)?.with_turn(turn))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "OrientedOrder", deny_unknown_fields)]
struct StoredOriented<O> {
    inner: O,
    #[serde(default)]
    transposed: bool,
    #[serde(default, rename = "mirrored_left_right")]
    from_right: bool,
    #[serde(default, rename = "mirrored_top_bottom")]
    from_bottom: bool,
    #[serde(default)]
    backward: bool,
}

impl<O: Serialize> Serialize for OrientedOrder<O> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Orientation { from_bottom, from_right, transposed } = self.orientation;
        let (inner, backward) = (&self.order, self.backward);
        StoredOriented { inner, transposed, from_right, from_bottom, backward }
            .serialize(serializer)
    }
}

impl<'de, O: Deserialize<'de>> Deserialize<'de> for OrientedOrder<O> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let StoredOriented { inner, transposed, from_right, from_bottom, backward } =
            StoredOriented::deserialize(input)?;
        let orientation = Orientation { from_bottom, from_right, transposed };
        Ok(Self { order: inner, orientation, backward })
    }
}
