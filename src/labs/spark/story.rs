//! An executor's run as a story, with the other manager kept in step beside it.

use std::sync::Arc;

use super::block_names::BlockNames;
use super::figure::both_managers::{self, Contender};
use super::playback::{Replay, Transition};
use super::things::{self, Piece};
use super::{ExecutorRun, figure, measures, narration, pokes, views};
use crate::base::tone::Tone;
use crate::base::words::{Line, say};
use crate::drawing::story::{Frame, Series, SeriesStyle, Story, Thing, Timeline, beats_through};
use crate::drawing::{Canvas, Part, ThingId};
use crate::engines::spark::executor::{Mode, Outcome, Pools};
use crate::engines::spark::trace::{AskEnd, Beat, Event, Keep, Trace};
use crate::engines::spark::workload::Verb;
use crate::scenario::poke::{Anchor, Poke};
use crate::scenario::summary;

pub struct ExecutorStory {
    run: Arc<ExecutorRun>,
    replay: Replay,
    /// Of the other manager, if its beats were kept.
    other_replay: Option<Replay>,
    shows_both_managers: bool,
    plain_names: BlockNames,
}

impl ExecutorStory {
    pub fn new(run: Arc<ExecutorRun>, shows_both_managers: bool) -> Self {
        let other = run.managers.other.as_ref().filter(|other| other.kept == Keep::Beats);
        let (replay, other_replay) = (Replay::new(run.trace()), other.map(Replay::new));
        Self { replay, other_replay, shows_both_managers, plain_names: BlockNames::plain_for(run.trace()), run }
    }

    /// A script names its own blocks. Those of a workload are only counted.
    fn names(&self) -> BlockNames {
        if self.run.workload.is_some() { self.plain_names } else { BlockNames::Spark }
    }

    fn draw_both(&self, canvas: &mut Canvas, frame: Frame, other: Transition, trace: &Trace) {
        let results = |trace: &Trace| summary::in_a_line(&views::HOME.results_among(&measures::all(trace.totals)));
        let chosen = Contender { now: self.chosen_at(frame), results: results(self.run.trace()) };
        let other = Contender { now: other, results: results(trace) };
        both_managers::draw(canvas, &chosen, &other, frame.pointed.and_then(Piece::from_id));
    }

    fn beats(&self) -> &[Beat] {
        &self.run.trace().beats
    }

    fn chosen_at(&self, frame: Frame) -> Transition<'_> {
        self.replay.transition(self.run.trace(), frame.beat, frame.ms, self.names())
    }

    /// The other manager in the same turn, which may take it more beats or fewer.
    fn other_at(&self, frame: Frame) -> Option<Transition<'_>> {
        let other = self.run.managers.other.as_ref()?;
        let replay = self.other_replay.as_ref()?;
        let Some(beat) = frame.beat else { return Some(replay.transition(other, None, 0.0, self.names())) };
        let turn = self.beats()[beat].turn;
        let nth_of_turn = beat - self.beats().partition_point(|beat| beat.turn < turn);
        let matching = other.beats.partition_point(|beat| beat.turn < turn) + nth_of_turn;
        let through_turn = other.beats.partition_point(|beat| beat.turn <= turn);
        let is_last_of_turn = self.beats().get(beat + 1).is_none_or(|next| next.turn != turn);
        let shown = if is_last_of_turn { through_turn } else { through_turn.min(matching + 1) };
        let ms = if matching < through_turn { frame.ms } else { Frame::SETTLED_MS };
        Some(replay.transition(other, shown.checked_sub(1), ms, self.names()))
    }
}

pub fn tone_of(beat: &Beat) -> Tone {
    let drops = beat.evicted.iter().any(|eviction| !eviction.level.has_disk());
    match beat.event {
        _ if drops => Tone::Fail,
        Event::Put(put) if put.refusal.is_some() && !put.level.has_disk() => Tone::Fail,
        Event::Ask(ask) if matches!(ask.end, AskEnd::Fails { .. }) => Tone::Fail,
        Event::Other { outcome: Outcome::Refused(_) | Outcome::Unsupported, .. } => Tone::Fail,
        _ if !beat.evicted.is_empty() => Tone::Cost,
        Event::Put(put) if put.refusal.is_some() => Tone::Cost,
        Event::Ask(ask) if ask.short.is_some() => Tone::Cost,
        Event::Read { outcome: Outcome::Disk(_), .. } => Tone::Cost,
        Event::Ask(_) => Tone::Work,
        Event::Finished { .. } => Tone::Ok,
        Event::Other { step, .. } if step.block().is_none() => Tone::Work,
        _ => Tone::Data,
    }
}

/// An amount on the heap as a share of the managed memory, at the start and after each beat.
fn shares_on_heap(trace: &Trace, start: i64, amount: fn(Pools) -> i64) -> Vec<f64> {
    let total = trace.layout.on_heap.total().max(1) as f64;
    let mut bytes = start;
    let mut shares = vec![bytes as f64 / total];
    for beat in &trace.beats {
        if beat.mode == Mode::OnHeap {
            bytes = amount(beat.after);
        }
        shares.push(bytes as f64 / total);
    }
    shares
}

impl Story for ExecutorStory {
    fn beat_count(&self) -> usize {
        self.beats().len()
    }

    fn tone(&self, beat: usize) -> Tone {
        if self.run.trace().is_stuck_after(beat) { Tone::Fail } else { tone_of(&self.beats()[beat]) }
    }

    fn line(&self, beat: Option<usize>) -> Line {
        let trace = self.run.trace();
        beat.map_or_else(|| narration::opening(&trace.layout), |beat| narration::narrate_in(trace, beat, self.names()))
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        let other = self.run.managers.other.as_ref().filter(|_| self.shows_both_managers && !canvas.is_close_up());
        if let Some((trace, other)) = other.and_then(|trace| Some((trace, self.other_at(frame)?))) {
            return self.draw_both(canvas, frame, other, trace);
        }
        // An essay's figures are scripts, but its prose knows nothing of Spark's names.
        let names = if canvas.features(figure::parts::SPARK_NAMES) || !canvas.is_close_up() {
            self.names()
        } else {
            self.plain_names
        };
        let chosen = Transition { names, ..self.chosen_at(frame) };
        figure::draw(canvas, &figure::Subject { chosen, pointed: frame.pointed.and_then(Piece::from_id) });
    }

    fn parts(&self) -> &'static [Part] {
        figure::parts::ALL
    }

    fn essential_parts(&self) -> &'static [Part] {
        &[figure::parts::WHOLE_HEAP]
    }

    fn worked_parts(&self) -> &'static [Part] {
        use figure::parts::*;
        &[HEAP_BAR, AMOUNTS, FREE, BOUNDARY, MARK, ORDER, SPARK_NAMES]
    }

    fn fullest_beat(&self) -> Option<usize> {
        let used = |beat: &Beat| beat.after.storage_used.saturating_add(beat.after.execution_used);
        (0..self.beat_count()).rev().max_by_key(|&beat| used(&self.beats()[beat]))
    }

    /// Before its first beat the figure shows nothing of what is to come.
    fn spoilers(&self) -> &'static [Part] {
        &[]
    }

    fn timeline(&self) -> Timeline {
        let trace = self.run.trace();
        let mark = trace.layout.on_heap.storage;
        let series =
            |label, style, start, amount| Series { label, style, values: shares_on_heap(trace, start, amount) };
        let boundary = series(say!("spark-boundary"), SeriesStyle::Line, mark, |pools| pools.storage_pool);
        // The boundary starts at the mark.
        let mark_values = vec![boundary.values[0]; boundary.values.len()];
        let series = vec![
            boundary,
            series(say!("spark-cache"), SeriesStyle::Rising(Tone::Data), 0, |pools| pools.storage_used),
            series(say!("spark-tasks"), SeriesStyle::Hanging(Tone::Work), 0, |pools| pools.execution_used),
            Series { label: say!("spark-mark"), style: SeriesStyle::Dashed, values: mark_values },
        ];
        let marks = vec![
            (Tone::Data, say!("timeline-block")),
            (Tone::Work, say!("timeline-grant")),
            (Tone::Cost, say!("timeline-spill")),
            (Tone::Fail, say!("timeline-loss")),
            (Tone::Ok, say!("timeline-task-ends")),
        ];
        let top = narration::scale_of(&trace.layout).with_unit(trace.layout.on_heap.total());
        Timeline { series, top: (top, 1.0), marks }
    }

    fn things(&self, beat: Option<usize>) -> Vec<Thing> {
        let past = &self.beats()[..beats_through(beat)];
        things::all(past, &self.chosen_at(Frame::after(beat)), self.other_at(Frame::after(beat)).as_ref())
    }

    fn why(&self, thing: &ThingId, beat: Option<usize>) -> Vec<Line> {
        let Some(piece) = Piece::from_id(thing) else { return Vec::new() };
        let mut lines = piece.history(self.run.trace(), beat, self.names());
        if piece != Piece::Boundary {
            lines.extend(Thing::state_of(thing, self.things(beat)));
        }
        lines
    }

    fn anchor(&self, beat: usize) -> Anchor {
        Anchor::in_order(self.beats(), beat, |beat| beat.turn as i64)
    }

    fn beat_at(&self, anchor: Anchor) -> usize {
        match anchor {
            Anchor::Time { time, nth } => Anchor::find_in_order(self.beats(), time, nth, |beat| beat.turn as i64),
            Anchor::Arrival(_) => 0,
        }
    }

    fn pokes(&self, thing: Option<&ThingId>, beat: Option<usize>) -> Vec<Poke> {
        let Some(workload) = &self.run.workload else { return Vec::new() };
        let after = self.chosen_at(Frame::after(beat)).after;
        let moment = pokes::Moment {
            workload: workload.clone(),
            turns: beat.map_or(0, |beat| self.beats()[beat].turn + 1),
            running_tasks: Mode::BOTH.iter().map(|&mode| after.memory[mode].tasks.len()).sum(),
        };
        match thing.map(Piece::from_id) {
            None => [Verb::Cache, Verb::Start, Verb::Finish].map(|verb| moment.poke(verb, None)).into(),
            Some(Some(Piece::Block(block))) => vec![moment.poke(Verb::Read, Some(block))],
            Some(_) => Vec::new(),
        }
    }
}
