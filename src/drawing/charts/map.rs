//! The outcome over any two settings.

use std::collections::BTreeSet;

use super::{Cell, Region, amounts, stretches};
use crate::base::words::{Text, say};
use crate::drawing::chart::Axes;
use crate::drawing::motion::mix;
use crate::drawing::{Canvas, Fill, Font, HALF_LETTER, Path, Point, Rect, Scene, Stroke, Typesetter, rect, small};
use crate::scenario::Scenario;
use crate::scenario::settings::{InForce, Selection, Setting, Value};
use crate::scenario::sweep::map_side;

const HEIGHT: f64 = 320.0;
const LEFT_MARGIN: f64 = 62.0;
const MARGIN: f64 = 8.0;
const BOTTOM_MARGIN: f64 = 26.0;
const WIDEST_TICK_ACROSS: f64 = 90.0;
const WIDEST_TICK_UP: f64 = 56.0;
const PATTERN_OPACITY: f64 = 0.35;
const SWATCH_SIZE: f64 = 16.0;
/// The size of the harm is told by so many strengths of its colour, between these two.
const SHADES: f64 = 8.0;
const PALEST: f64 = 0.16;
const DARKEST: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sides {
    pub across: &'static Setting,
    pub up: &'static Setting,
}

impl Sides {
    /// The sides that are wanted, where the scenario has them, and otherwise its kind's usual ones.
    pub fn of(scenario: &Scenario, at: Selection, wanted: Option<Self>) -> Self {
        let sliders = sliders(scenario, at);
        let usual = Self { across: scenario.kind().map_across, up: scenario.kind().map_up };
        let applies = |sides: &Self| sliders.contains(&sides.across) && sliders.contains(&sides.up);
        wanted.into_iter().chain([usual]).find(applies).unwrap_or(Self { across: sliders[1], up: sliders[0] })
    }

    /// Choosing the other side's setting swaps the two.
    pub fn with_across(self, across: &'static Setting) -> Self {
        Self { across, up: if across == self.up { self.across } else { self.up } }
    }

    pub fn with_up(self, up: &'static Setting) -> Self {
        Self { up, across: if up == self.across { self.up } else { self.across } }
    }
}

/// The settings that can be a side.
pub fn sliders(scenario: &Scenario, at: Selection) -> Vec<&'static Setting> {
    scenario.settings(at).iter().map(|one| one.setting).filter(|setting| setting.is_slider()).collect()
}

struct Side {
    setting: &'static Setting,
    values: Vec<Value>,
}

impl Side {
    fn new(setting: &'static Setting) -> Self {
        Self { setting, values: map_side(setting) }
    }

    fn middle_of_present_cell(&self, scenario: &Scenario, at: Selection) -> f64 {
        scenario.value(self.setting, at).map_or(0, |value| self.setting.place_of(&self.values, value)) as f64 + 0.5
    }

    fn at_share(&self, share: f64) -> Option<InForce> {
        let value = *self.values.get((share * self.values.len() as f64) as usize).filter(|_| share >= 0.0)?;
        Some(InForce { setting: self.setting, value })
    }

    /// The middles of the cells to label, with their labels: both ends, and a round value near each fifth.
    fn ticks(&self, typesetter: &Typesetter, width: f64) -> Vec<(f64, String)> {
        let last = self.values.len() - 1;
        let written = |cell: usize| typesetter.catalogue.plain(&self.setting.value_phrase(self.values[cell]));
        // The value that is shortest to write is the roundest.
        let roundest = |fifth: usize| {
            let middle = fifth * last / 5;
            let reach = last / 15;
            (middle - reach..=middle + reach).min_by_key(|cell| (written(*cell).len(), cell.abs_diff(middle)))
        };
        let cells = [0, last].into_iter().chain((1..5).filter_map(roundest));
        cells.map(|cell| (cell as f64 + 0.5, typesetter.shorten(Font::Small, &written(cell), width))).collect()
    }
}

/// Where the cells of a map are.
pub struct Grid {
    across: Side,
    up: Side,
    axes: Axes,
    width: f64,
}

impl Grid {
    pub fn new(sides: Sides, width: f64) -> Self {
        let across = Side::new(sides.across);
        let up = Side::new(sides.up);
        let area = rect(LEFT_MARGIN, MARGIN, width - LEFT_MARGIN - MARGIN, HEIGHT - MARGIN - BOTTOM_MARGIN);
        let axes = Axes { area, x: 0.0..across.values.len() as f64, y: 0.0..up.values.len() as f64 };
        Self { across, up, axes, width }
    }

    pub fn row_count(&self) -> usize {
        self.up.values.len()
    }

    /// The two values of the cell at a point.
    pub fn values_at(&self, point: Point) -> Option<Vec<InForce>> {
        let area = self.axes.area;
        let across = self.across.at_share((point.x - area.x) / area.width)?;
        let up = self.up.at_share((area.bottom() - point.y) / area.height)?;
        Some(vec![across, up])
    }

    /// The coloured regions. `cells` runs row by row, from the bottom up.
    pub fn regions(&self, cells: &[Cell], typesetter: &Typesetter) -> Scene {
        let mut canvas = Canvas::new(typesetter, self.width, HEIGHT);
        let regions = regions_of(cells);
        for &region in &regions {
            for shade in shades_of(region, cells) {
                let tiles = self.tiles(cells, |cell| cell.region == region && shade_of(cell) == shade);
                paint_tiles(&mut canvas, &tiles, region, shade);
            }
        }
        canvas.path(self.borders(cells), Stroke::Hairline).opacity(0.6);
        canvas.rect(self.axes.area, 0.0, Stroke::Rule);
        for region in regions {
            let tiles = self.tiles(cells, |cell| cell.region == region);
            let name = small(name_of(region, cells)).centred();
            let middle = tiles[tiles.len() / 2];
            if middle.width > canvas.width_of(&name) && tiles.len() > 2 {
                canvas.pill(middle.centre() + (0.0, HALF_LETTER), Fill::Card, name);
            }
        }
        canvas.finish()
    }

    /// The labels of both sides, and a ring where the scenario is.
    pub fn frame(&self, scenario: &Scenario, at: Selection, typesetter: &Typesetter) -> Scene {
        let mut canvas = Canvas::new(typesetter, self.width, HEIGHT);
        let x = self.across.middle_of_present_cell(scenario, at);
        let y = self.up.middle_of_present_cell(scenario, at);
        canvas.circle(self.axes.place(x, y), 7.0, Fill::Card.edged(Stroke::Pointed));
        for (cell, text) in self.across.ticks(typesetter, WIDEST_TICK_ACROSS) {
            canvas.label((self.axes.x_of(cell), HEIGHT - MARGIN), small(text).muted().centred());
        }
        for (cell, text) in self.up.ticks(typesetter, WIDEST_TICK_UP) {
            canvas.label((self.axes.area.x - 5.0, self.axes.y_of(cell) + HALF_LETTER), small(text).muted().ending());
        }
        canvas.finish()
    }

    /// One for each stretch of the cells that are meant, in each row.
    fn tiles(&self, cells: &[Cell], is_meant: impl Fn(&Cell) -> bool) -> Vec<Rect> {
        let mut tiles = Vec::new();
        for (row, cells) in cells.chunks(self.across.values.len()).enumerate() {
            for (_, columns) in stretches(cells, &is_meant).into_iter().filter(|(is_meant, _)| *is_meant) {
                let top_left = self.axes.place(columns.start as f64, row as f64 + 1.0);
                let bottom_right = self.axes.place(columns.end as f64, row as f64);
                tiles.push(rect(top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y));
            }
        }
        tiles
    }

    /// The lines between regions, since two of them can have the same colour.
    fn borders(&self, cells: &[Cell]) -> Path {
        let columns = self.across.values.len();
        let mut borders = Path::default();
        for (index, cell) in cells.iter().enumerate() {
            let x = (index % columns) as f64;
            let y = (index / columns) as f64;
            if x > 0.0 && cells[index - 1].region != cell.region {
                borders = borders.jump_to(self.axes.place(x, y)).line_to(self.axes.place(x, y + 1.0));
            }
            if y > 0.0 && cells[index - columns].region != cell.region {
                borders = borders.jump_to(self.axes.place(x, y)).line_to(self.axes.place(x + 1.0, y));
            }
        }
        borders
    }
}

/// From best to worst.
fn regions_of(cells: &[Cell]) -> BTreeSet<Region> {
    cells.iter().map(|cell| cell.region).collect()
}

fn shade_of(cell: &Cell) -> u8 {
    (cell.size * SHADES).round() as u8
}

fn shades_of(region: Region, cells: &[Cell]) -> BTreeSet<u8> {
    cells.iter().filter(|cell| cell.region == region).map(shade_of).collect()
}

fn amounts_in(region: Region, cells: &[Cell]) -> Option<Text> {
    amounts(cells.iter().filter(|cell| cell.region == region))
}

fn name_of(region: Region, cells: &[Cell]) -> Text {
    match region {
        Region::Verdict(verdict) => verdict.phrase().into(),
        Region::Measure(_) => amounts_in(region, cells).unwrap_or(say!("map-nothing-to-measure").into()),
        Region::NotRun => say!("map-not-run").into(),
    }
}

pub struct LegendEntry {
    /// Its palest shade and its darkest.
    pub swatch: Scene,
    pub text: Text,
}

pub fn legend(cells: &[Cell], typesetter: &Typesetter) -> Vec<LegendEntry> {
    let entry = |region: Region| {
        let shades = shades_of(region, cells);
        let mut canvas = Canvas::new(typesetter, 2.0 * SWATCH_SIZE, SWATCH_SIZE);
        for (x, shade) in [(0.0, shades.first()), (SWATCH_SIZE, shades.last())] {
            paint_tiles(&mut canvas, &[rect(x, 0.0, SWATCH_SIZE, SWATCH_SIZE)], region, shade.copied().unwrap_or(0));
        }
        let name = name_of(region, cells);
        let measured = cells.iter().filter(|cell| cell.region == region).find_map(|cell| cell.outcome.size);
        let text = match (region, measured.zip(amounts_in(region, cells))) {
            (Region::Verdict(_), Some((measured, amounts))) => {
                say!("map-sized", name = name, measure = measured.measure().label(), amounts = amounts).into()
            }
            _ => name,
        };
        LegendEntry { swatch: canvas.finish(), text }
    };
    regions_of(cells).into_iter().map(entry).collect()
}

fn paint_tiles(canvas: &mut Canvas, tiles: &[Rect], region: Region, shade: u8) {
    let (fill, strength) = match region.tone() {
        Some(tone) => (Fill::Solid(tone), mix(PALEST, DARKEST, f64::from(shade) / SHADES)),
        None => (Fill::Line, 0.6),
    };
    canvas.tiles(tiles.iter().copied(), fill).opacity(strength);
    if let Some(pattern) = region.pattern() {
        canvas.tiles(tiles.iter().copied(), pattern).opacity(PATTERN_OPACITY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::drawing::Shape;
    use crate::labs::examples;

    #[test]
    fn a_click_sets_the_values_that_put_the_ring_in_its_cell() {
        for scenario in examples::of_every_shape() {
            let grid = Grid::new(Sides::of(&scenario, Selection::default(), None), 500.0);
            assert_eq!(grid.values_at(Point::new(LEFT_MARGIN - 1.0, 100.0)), None);
            let click = Point::new(300.0, 100.0);
            let values: Vec<_> = grid.values_at(click).unwrap().iter().map(|one| (one.setting, one.value)).collect();
            let frame = grid.frame(&scenario.with_values(0, &values).unwrap(), 0.into(), &Typesetter::english());
            let Shape::Circle { centre, radius } = frame.nodes[0].shape else { panic!("the ring comes first") };
            assert!(centre.distance(click) < 2.0 * radius, "{:?}: {centre}", scenario.kind());
        }
    }
}
