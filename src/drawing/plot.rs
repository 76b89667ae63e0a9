//! A chart with axes. Plotters works out its coordinates and ticks, and draws its grid, its labels and its series.

use std::ops::Range;

use plotters::chart::{ChartBuilder, ChartContext, LabelAreaPosition};
use plotters::coord::cartesian::Cartesian2d;
use plotters::coord::combinators::{IntoLogRange, LogCoord};
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;
use plotters::drawing::IntoDrawingArea;
use plotters::series::{AreaSeries, LineSeries};

use super::backend::{Backend, FINENESS, style};
use super::{Canvas, Paint, Point, Rect, Stroke};

const TICK_LENGTH: f64 = 3.0;
/// Under a plot, for its labels.
const LABEL_HEIGHT: f64 = 20.0;

/// One axis. Being one type whatever its scale, it has plotters' generic code linked only once.
#[derive(Clone, PartialEq)]
pub struct Axis {
    range: Range<f64>,
    is_logarithmic: bool,
    ticks: Ticks,
}

#[derive(Clone, PartialEq)]
enum Ticks {
    /// Round values, at most so many.
    Round(usize),
    /// The more important first, since a label that finds no room is left out.
    At(Vec<f64>),
}

impl Axis {
    /// It has no ticks until it is given some.
    pub fn linear(range: Range<f64>) -> Self {
        Self { range, is_logarithmic: false, ticks: Ticks::At(Vec::new()) }
    }

    pub fn logarithmic(range: Range<f64>) -> Self {
        Self { is_logarithmic: true, ..Self::linear(range) }
    }

    pub fn with_round_ticks(self, most: usize) -> Self {
        Self { ticks: Ticks::Round(most.max(2)), ..self }
    }

    pub fn with_ticks(self, ticks: impl IntoIterator<Item = f64>) -> Self {
        Self { ticks: Ticks::At(ticks.into_iter().collect()), ..self }
    }

    pub fn ticks(&self) -> Vec<f64> {
        match &self.ticks {
            Ticks::Round(most) => RangedCoordf64::from(self.range.clone()).key_points(*most),
            Ticks::At(ticks) => ticks.clone(),
        }
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    /// A value beyond the range stands at its end.
    fn map(&self, value: &f64, limits: (i32, i32)) -> i32 {
        let value = value.max(self.range.start).min(self.range.end);
        if self.is_logarithmic {
            LogCoord::from(self.range.clone().log_scale()).map(&value, limits)
        } else {
            RangedCoordf64::from(self.range.clone()).map(&value, limits)
        }
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.ticks() }
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Axis {}

/// How the ticks of one axis are shown.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    pub label: Option<&'a dyn Fn(&f64) -> String>,
    pub has_grid: bool,
}

impl<'a> Marks<'a> {
    pub const GRID: Self = Self { label: None, has_grid: true };

    pub fn labelled(label: &'a dyn Fn(&f64) -> String) -> Self {
        Self { label: Some(label), has_grid: false }
    }

    pub fn with_grid(self) -> Self {
        Self { has_grid: true, ..self }
    }
}

#[derive(Clone, PartialEq)]
pub struct Plot {
    pub area: Rect,
    /// From the left edge to the right.
    pub x: Axis,
    /// From the bottom edge to the top.
    pub y: Axis,
}

type Context<'a, 'b, 'c> = ChartContext<'a, Backend<'b, 'c>, Cartesian2d<Axis, Axis>>;

fn fine(pixels: f64) -> i32 {
    (pixels * FINENESS).round() as i32
}

impl Plot {
    pub fn x_of(&self, value: f64) -> f64 {
        f64::from(self.x.map(&value, (fine(self.area.x), fine(self.area.right())))) / FINENESS
    }

    pub fn y_of(&self, value: f64) -> f64 {
        f64::from(self.y.map(&value, (fine(self.area.bottom()), fine(self.area.y)))) / FINENESS
    }

    pub fn place(&self, x: f64, y: f64) -> Point {
        Point::new(self.x_of(x), self.y_of(y))
    }

    /// The labels stand under the plot and to its left. With a `frame`, each labelled axis gets a line and its ticks.
    pub fn draw_axes(&self, canvas: &mut Canvas, x: Marks, y: Marks, frame: Option<Stroke>) {
        let paints = [Stroke::Rule.into(), frame.map(Paint::from).unwrap_or_default()];
        self.draw(canvas, &paints, &mut |chart| {
            let mut mesh = chart.configure_mesh();
            mesh.bold_line_style(style(0, 1.0)).axis_style(style(1, frame.map_or(0.0, |_| 1.0)));
            mesh.set_all_tick_mark_size(fine(TICK_LENGTH));
            match x.label {
                Some(label) => mesh.x_label_formatter(label),
                None => mesh.disable_x_axis(),
            };
            match y.label {
                Some(label) => mesh.y_label_formatter(label),
                None => mesh.disable_y_axis(),
            };
            if !x.has_grid {
                mesh.disable_x_mesh();
            }
            if !y.has_grid {
                mesh.disable_y_mesh();
            }
            mesh.draw().ok();
        });
    }

    /// A line through pairs of values.
    pub fn draw_line(&self, canvas: &mut Canvas, points: &[(f64, f64)], paint: impl Into<Paint>) {
        self.draw(canvas, &[paint.into()], &mut |chart| {
            chart.draw_series(LineSeries::new(points.iter().copied(), style(0, 1.0))).ok();
        });
    }

    /// The band between such a line and a level.
    pub fn draw_area(
        &self,
        canvas: &mut Canvas,
        points: &[(f64, f64)],
        level: f64,
        paint: impl Into<Paint>,
        opacity: f64,
    ) {
        self.draw(canvas, &[paint.into()], &mut |chart| {
            chart.draw_series(AreaSeries::new(points.iter().copied(), level, style(0, opacity))).ok();
        });
    }

    /// The backend cannot fail, so neither can what `draw` does.
    fn draw(&self, canvas: &mut Canvas, paints: &[Paint], draw: &mut dyn FnMut(&mut Context)) {
        let area = self.area;
        // Plotters' areas leave out their last unit.
        let size = (fine(area.right()) as u32 + 1, fine(area.bottom() + LABEL_HEIGHT) as u32 + 1);
        let root = Backend { canvas, size, paints }.into_drawing_area();
        let mut builder = ChartBuilder::on(&root);
        builder.margin_top(fine(area.y)).set_label_area_size(LabelAreaPosition::Left, fine(area.x));
        builder.set_label_area_size(LabelAreaPosition::Bottom, fine(LABEL_HEIGHT));
        if let Ok(mut chart) = builder.build_cartesian_2d(self.x.clone(), self.y.clone()) {
            draw(&mut chart);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::{Shape, Typesetter, rect};

    #[test]
    fn a_series_and_a_label_land_where_the_plot_places_their_values() {
        let typesetter = Typesetter::english();
        let mut canvas = Canvas::new(&typesetter, 300.0, 140.0);
        let x = Axis::linear(0.0..10.0).with_ticks([5.0]);
        let plot = Plot { area: rect(40.0, 10.0, 200.0, 100.0), x, y: Axis::logarithmic(1.0..100.0) };
        assert_eq!(plot.place(5.0, 10.0), Point::new(140.0, 60.0));
        plot.draw_line(&mut canvas, &[(0.0, 1.0), (10.0, 100.0)], Stroke::Ink);
        plot.draw_axes(&mut canvas, Marks::labelled(&|_| "five".into()), Marks::default(), None);
        let scene = canvas.finish();
        let [Shape::Path(line), Shape::Text { start, font, text }] = [0, 1].map(|node| &scene.nodes[node].shape) else {
            panic!("{scene:?}")
        };
        let ends: Vec<_> = line.elements().iter().filter_map(|element| element.end_point()).collect();
        assert_eq!(ends, [Point::new(40.0, 110.0), Point::new(240.0, 10.0)]);
        assert!((start.x + typesetter.width(*font, text) / 2.0 - 140.0).abs() < 0.2 && start.y > 110.0);
    }
}
