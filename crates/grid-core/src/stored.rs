//! The serde forms of the orders that differ from their fields, or have to be checked when read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::order::Orientation;
use crate::{Cell, Direction, OrientedOrder, OutwardOrder, ScanOrder, Shape, TiledOrder, Turn};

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

#[derive(Serialize, Deserialize)]
#[serde(rename = "OutwardOrder", deny_unknown_fields)]
struct StoredOutward {
    shape: Shape,
    start: Cell,
    first: Direction,
    #[serde(default)]
    anticlockwise: bool,
}

impl Serialize for OutwardOrder {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (first, anticlockwise) = (self.first_step(), self.is_anticlockwise());
        StoredOutward { shape: self.shape(), start: self.start(), first, anticlockwise }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for OutwardOrder {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let StoredOutward { shape, start, first, anticlockwise } =
            StoredOutward::deserialize(input)?;
        let order = Self::new(shape, start, first).map_err(de::Error::custom)?;
        Ok(if anticlockwise { order.anticlockwise() } else { order })
    }
}
