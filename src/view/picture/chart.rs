//! A rating, game by game, between the dates of the first and the last.

use super::{
    canvas::{BLUE, Canvas, GREY, Point, SHADE},
    glyphs, palette,
};
use crate::model::Time;

const WIDTH: f32 = 400.0;
const HEIGHT: f32 = 180.0;
const TOP_LEFT: Point = (52.0, 14.0);
const BOTTOM_RIGHT: Point = (386.0, 150.0);
const CHARACTER_WIDTH: f32 = 9.0;

pub fn chart(curve: &[(Time, i64)]) -> Option<Vec<u8>> {
    let ratings = || curve.iter().map(|&(_, rating)| rating);
    let lowest = ratings().min()?;
    let highest = ratings().max()?;
    let step = ((highest - lowest) / 200 + 1) * 50;
    let floor = lowest.div_euclid(step) * step;
    let ceiling = (highest.div_euclid(step) + 1) * step;
    let (left, top) = TOP_LEFT;
    let (right, bottom) = BOTTOM_RIGHT;
    let height_of =
        |rating: i64| bottom - (bottom - top) * (rating - floor) as f32 / (ceiling - floor) as f32;

    let mut canvas = Canvas::new((WIDTH, HEIGHT), 1.0)?;
    for rating in (floor..=ceiling).step_by(step as usize) {
        let y = height_of(rating).round() + 0.5;
        canvas.line(SHADE, 1.0, &[(left, y), (right, y)]);
        write(&mut canvas, &rating.to_string(), (8.0, y - 5.0));
    }
    let (first, last) = (curve.first()?.0.date(), curve.last()?.0.date());
    write(&mut canvas, &first.to_string(), (left, bottom + 12.0));
    write(&mut canvas, &last.to_string(), (right - 10.0 * CHARACTER_WIDTH, bottom + 12.0));
    let stride = (right - left) / (curve.len() - 1).max(1) as f32;
    let points: Vec<_> = ratings()
        .enumerate()
        .map(|(n, rating)| (left + stride * n as f32, height_of(rating)))
        .collect();
    canvas.line(BLUE, 2.5, &points);
    let &(x, y) = points.last()?;
    canvas.stroke(BLUE, 4.0, |path| path.push_circle(x, y, 2.0));
    palette::png(&canvas)
}

fn write(canvas: &mut Canvas, text: &str, (x, y): Point) {
    for (place, character) in text.chars().enumerate() {
        let centre = (x + CHARACTER_WIDTH * place as f32 + 2.5, y + 5.0);
        canvas.stroke(GREY, 1.4, |path| glyphs::trace(path, character, centre, 10.0));
    }
}
