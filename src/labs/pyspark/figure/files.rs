//! Files being cut into splits. A few rows stand for any number.

use std::collections::BTreeMap;

use super::home::{Piece, Progress};
use crate::base::tone::Tone;
use crate::base::words::amount::grouped;
use crate::base::words::say;
use crate::drawing::{Canvas, Fill, Pattern, Rect, small};
use crate::engines::spark::scan::Files;

/// A file with more whole splits than this is drawn striped, and only its first and last travel.
pub const MOST_SPLITS: i64 = 12;
pub const THINNEST: f64 = 2.5;
const BETWEEN_ROWS: f64 = 2.0;
/// A cut opens this wide, and a file's tail moves this far off.
const CUT_WIDTH: f64 = 2.0;
const TAIL_GAP: f64 = 3.0;
const ROOM_FOR_TAIL: f64 = 8.0;
/// Rows are kept for up to this many files of each later group.
const ROWS_KEPT_FOR_GROUP: i64 = 3;

/// A column of rows for some things, of which there may be more than fit.
pub struct Rows {
    pub area: Rect,
    pitch: f64,
    /// How many things there are.
    pub count: i64,
    /// How many rows there is room for.
    pub places: i64,
}

impl Rows {
    pub fn new(area: Rect, pitch: f64, count: i64) -> Self {
        Self { area, pitch, count, places: (area.height / pitch) as i64 }
    }

    pub fn row(&self, place: i64) -> Rect {
        Rect { y: self.area.y + place as f64 * self.pitch, height: self.pitch - BETWEEN_ROWS, ..self.area }
    }

    /// A row that stands for the things that have none.
    pub fn draw_rest(&self, canvas: &mut Canvas, place: i64, left_out: i64) {
        let row = self.row(place);
        let label = small(say!("job-more", count = grouped(left_out))).or("…").muted();
        canvas.label_within((row.x, row.bottom() - 2.0), row.width + 20.0, label);
    }
}

/// One file, with its splits in place.
pub struct Bar {
    area: Rect,
    is_splittable: bool,
    /// The splits of full length, one by one, unless there are too many.
    splits: Vec<Rect>,
    /// Then they are one striped band.
    band: Option<Rect>,
    /// What is left over after them.
    tail: Option<Rect>,
    pub travellers: Vec<Traveller>,
}

/// A split that is seen to go from its file to a partition.
#[derive(Clone, Copy)]
pub struct Traveller {
    pub start: Rect,
    pub partition: i64,
    /// The last of a file, which leaves a line behind it.
    pub ends_file: bool,
}

/// How the files of one group are cut.
struct Cut {
    files: Files,
    split_bytes: i64,
    splits_each: i64,
    tail_bytes: i64,
    /// How many splits of each of those two lengths earlier groups have made.
    splits_before: i64,
    tails_before: i64,
}

pub fn lay_out(rows: &Rows, progress: &Progress) -> Vec<Bar> {
    let groups: Vec<_> = progress.subject.scan().files().collect();
    let largest = groups.iter().map(|files| files.bytes).max().unwrap_or(1);
    let places = if rows.count > rows.places { rows.places - 1 } else { rows.places };
    let mut bars = Vec::new();
    // Splits of one length are packed in the order of their files, so counting them finds each one's partition.
    let mut made = BTreeMap::<i64, i64>::new();
    for (index, &files) in groups.iter().enumerate().take(places as usize) {
        let most = progress.subject.plan().max_split_bytes.max(1);
        let split_bytes = if files.splittable { most.min(files.bytes) } else { files.bytes };
        let tail_bytes = files.bytes % split_bytes;
        let cut = Cut {
            files,
            split_bytes,
            splits_each: files.bytes / split_bytes,
            tail_bytes,
            splits_before: made.get(&split_bytes).copied().unwrap_or(0),
            tails_before: made.get(&tail_bytes).copied().unwrap_or(0),
        };
        *made.entry(split_bytes).or_default() += cut.splits_each * files.count;
        *made.entry(tail_bytes).or_default() += files.count;

        let later = groups[index + 1..].iter().take(places as usize);
        let kept_for_later: i64 = later.map(|files| files.count.min(ROWS_KEPT_FOR_GROUP)).sum();
        let free = places - bars.len() as i64;
        let width = ((rows.area.width - ROOM_FOR_TAIL) * files.bytes as f64 / largest as f64).max(THINNEST);
        for file in 0..files.count.min((free - kept_for_later).max(1)).min(free) {
            bars.push(cut.bar(rows.row(bars.len() as i64).with_width(width), file, progress));
        }
    }
    bars
}

impl Cut {
    /// The `file`th of the group.
    fn bar(&self, area: Rect, file: i64, progress: &Progress) -> Bar {
        let x = |bytes: i64| area.x + area.width * bytes as f64 / self.files.bytes as f64;
        let stretch =
            |first: i64, count: i64| area.between(x(first * self.split_bytes), x((first + count) * self.split_bytes));
        let is_splittable = self.files.splittable;
        let mut bar = Bar { area, is_splittable, splits: Vec::new(), band: None, tail: None, travellers: Vec::new() };
        let mut travellers = Vec::new();
        let mut send = |start, length, nth, ends_file| {
            if let Some(partition) = progress.subject.plan().partition_with(length, nth) {
                travellers.push(Traveller { start, partition, ends_file });
            }
        };

        let first_split = self.splits_before + file * self.splits_each;
        if self.splits_each > MOST_SPLITS {
            bar.band = Some(stretch(0, self.splits_each));
            send(area.with_width(THINNEST), self.split_bytes, first_split, false);
        } else {
            for split in 0..self.splits_each {
                let area = stretch(split, 1);
                let ends_file = split + 1 == self.splits_each && self.tail_bytes == 0;
                bar.splits.push(area.with_width(area.width - if ends_file { 0.0 } else { CUT_WIDTH * progress.cut }));
                send(area, self.split_bytes, first_split + split, ends_file);
            }
        }
        if self.tail_bytes > 0 {
            let tail = area.between(x(self.files.bytes - self.tail_bytes), area.right());
            let tail = tail.with_width(tail.width.max(THINNEST)).moved(TAIL_GAP * progress.cut, 0.0);
            bar.tail = Some(tail);
            send(tail, self.tail_bytes, self.tails_before + file, true);
        }
        Bar { travellers, ..bar }
    }
}

pub fn draw(canvas: &mut Canvas, rows: &Rows, bars: &[Bar], progress: &Progress) {
    for bar in bars {
        canvas.group(|canvas| draw_bar(canvas, bar, progress.cut)).stands_for(Piece::Files.id());
    }
    let shown = bars.len() as i64;
    if rows.count > shown {
        rows.draw_rest(canvas, shown, rows.count - shown);
    }
}

fn draw_bar(canvas: &mut Canvas, bar: &Bar, cut: f64) {
    if let Some(band) = bar.band {
        canvas.rect(band, 2.0, Fill::SoftData);
        canvas.rect(band, 2.0, Pattern::Slats).opacity(cut);
    }
    for &split in &bar.splits {
        canvas.rect(split, 2.0 * cut, Fill::SoftData);
    }
    if let Some(tail) = bar.tail {
        canvas.rect(tail, 1.5, if cut > 0.5 { Fill::Solid(Tone::Data) } else { Fill::SoftData });
    }
    if !bar.is_splittable {
        canvas.caption(bar.area.inset(0.0, -1.0), [small("gzip")]);
    }
}
