//! The smallest program that sends one frame to an LED panel, in each of several ways.
//! `--cfg way="NAME"` chooses one, and the script `sizes` measures them all.
#![no_std]
#![no_main]
#![allow(unexpected_cfgs, unused)]

use core::hint::black_box;

use snake_path::{
    Axis, Corner, GridView, ScanOrder, Shape, SnakeOrder, TableOrder, positions_by_rank,
};

type Frame = [[u8; 3]; 256];

const PANEL: SnakeOrder = SnakeOrder::new(Shape::fixed::<8, 32>(), Corner::TopLeft, Axis::Columns);

#[cfg(way = "nothing")]
fn send(_: &Frame, _: &mut Frame) {}

#[cfg(way = "hand-written")]
fn send(pixels: &Frame, wire: &mut Frame) {
    for (light, value) in wire.iter_mut().enumerate() {
        let (col, along) = (light / 8, light % 8);
        let row = if col % 2 == 1 { 7 - along } else { along };
        *value = pixels[row * 32 + col];
    }
}

#[cfg(way = "const-table")]
fn send(pixels: &Frame, wire: &mut Frame) {
    static POSITIONS: [u8; 256] = positions_by_rank!(u8, PANEL);
    for (value, &position) in wire.iter_mut().zip(&POSITIONS) {
        *value = pixels[usize::from(position)];
    }
}

#[cfg(way = "const-order")]
fn send(pixels: &Frame, wire: &mut Frame) {
    gather(PANEL, pixels, wire);
}

#[cfg(way = "run-time-order")]
fn send(pixels: &Frame, wire: &mut Frame) {
    gather(black_box(PANEL), pixels, wire);
}

#[cfg(way = "table-order")]
fn send(pixels: &Frame, wire: &mut Frame) {
    static ORDER: TableOrder<256> =
        match TableOrder::new(PANEL.shape(), positions_by_rank!(u16, PANEL)) {
            Ok(order) => order,
            Err(_) => panic!(),
        };
    gather(&ORDER, pixels, wire);
}

fn gather(order: impl ScanOrder, pixels: &Frame, wire: &mut Frame) {
    let outcome = GridView::new(pixels, order.shape()).and_then(|it| order.gather(it, .., wire));
    black_box(outcome.is_ok());
}

#[unsafe(no_mangle)]
extern "C" fn _start(pixels: &Frame, wire: &mut Frame) {
    send(pixels, wire);
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}
