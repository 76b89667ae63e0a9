//! The outcome over any two settings.

use std::collections::BTreeSet;

use super::{Cell, Region, amounts, stretches};
use crate::base::words::{Text, say};
use crate::drawing::motion::mix;
use crate::drawing::plot::{Axis, Marks, Plot};
use crate::drawing::{Canvas, Fill, Font, HALF_LETTER, Path, Point, Rect, Scene, Stroke, Typesetter, rect, small};
use crate::scenario::AnyScenario;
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
    /// The sides that are wanted, where the scenario has them, and otherwise the usual ones.
    pub fn of(scenario: &AnyScenario, at: Selection, wanted: Option<Self>, usual: Self) -> Self {
        let sliders = sliders(scenario, at);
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
pub fn sliders(scenario: &AnyScenario, at: Selection) -> Vec<&'static Setting> {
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

    fn middle_of_present_cell(&self, scenario: &AnyScenario, at: Selection) -> f64 {
        scenario.value(self.setting, at).map_or(0, |value| self.setting.place_of(&self.values, value)) as f64 + 0.5
    }

    fn at_share(&self, share: f64) -> Option<InForce> {
        let value = *self.values.get((share * self.values.len() as f64) as usize).filter(|_| share >= 0.0)?;
        Some(InForce { setting: self.setting, value })
    }

    fn written(&self, cell: usize, typesetter: &Typesetter) -> String {
        typesetter.catalogue.plain(&self.setting.value_phrase(self.values[cell]))
    }

    /// In cells. Its ticks are in the middle of both ends, and of a round value near each fifth.
    fn axis(&self, typesetter: &Typesetter) -> Axis {
        let last = self.values.len() - 1;
        // The value that is shortest to write is the roundest.
        let roundest = |fifth: usize| {
            let middle = fifth * last / 5;
            let reach = last / 15;
            (middle - reach..=middle + reach)
                .min_by_key(|cell| (self.written(*cell, typesetter).len(), cell.abs_diff(middle)))
        };
        let cells = [0, last].into_iter().chain((1..5).filter_map(roundest));
        Axis::linear(0.0..self.values.len() as f64).with_ticks(cells.map(|cell| cell as f64 + 0.5))
    }
}

/// Where the cells of a map are.
pub struct Grid {
    across: Side,
    up: Side,
    plot: Plot,
    width: f64,
}

impl Grid {
    pub fn new(sides: Sides, width: f64, typesetter: &Typesetter) -> Self {
        let across = Side::new(sides.across);
        let up = Side::new(sides.up);
        let area = rect(LEFT_MARGIN, MARGIN, width - LEFT_MARGIN - MARGIN, HEIGHT - MARGIN - BOTTOM_MARGIN);
        let plot = Plot { area, x: across.axis(typesetter), y: up.axis(typesetter) };
        Self { across, up, plot, width }
    }

    pub fn row_count(&self) -> usize {
        self.up.values.len()
    }

    /// The two values of the cell at a point.
    pub fn values_at(&self, point: Point) -> Option<Vec<InForce>> {
        let area = self.plot.area;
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
        canvas.rect(self.plot.area, 0.0, Stroke::Rule);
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
    pub fn frame(&self, scenario: &AnyScenario, at: Selection, typesetter: &Typesetter) -> Scene {
        let mut canvas = Canvas::new(typesetter, self.width, HEIGHT);
        let x = self.across.middle_of_present_cell(scenario, at);
        let y = self.up.middle_of_present_cell(scenario, at);
        canvas.circle(self.plot.place(x, y), 7.0, Fill::Card.edged(Stroke::Pointed));
        let label = |side: &Side, cell: f64, width| {
            typesetter.shorten(Font::Small, &side.written(cell as usize, typesetter), width)
        };
        let across = |cell: &f64| label(&self.across, *cell, WIDEST_TICK_ACROSS);
        let up = |cell: &f64| label(&self.up, *cell, WIDEST_TICK_UP);
        self.plot.draw_axes(&mut canvas, Marks::labelled(&across), Marks::labelled(&up), None);
        canvas.finish()
    }

    /// One for each stretch of the cells that are meant, in each row.
    fn tiles(&self, cells: &[Cell], is_meant: impl Fn(&Cell) -> bool) -> Vec<Rect> {
        let mut tiles = Vec::new();
        for (row, cells) in cells.chunks(self.across.values.len()).enumerate() {
            for (_, columns) in stretches(cells, &is_meant).into_iter().filter(|(is_meant, _)| *is_meant) {
                let top_left = self.plot.place(columns.start as f64, row as f64 + 1.0);
                let bottom_right = self.plot.place(columns.end as f64, row as f64);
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
                borders = borders.jump_to(self.plot.place(x, y)).line_to(self.plot.place(x, y + 1.0));
            }
            if y > 0.0 && cells[index - columns].region != cell.region {
                borders = borders.jump_to(self.plot.place(x, y)).line_to(self.plot.place(x + 1.0, y));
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
        let measured = cells.iter().filter(|cell| cell.region == region).find_map(|cell| cell.sample.size.as_ref());
        let text = match (region, measured.zip(amounts_in(region, cells))) {
            (Region::Verdict(_), Some((measured, amounts))) => {
                say!("map-sized", name = name, measure = measured.label.clone(), amounts = amounts).into()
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
