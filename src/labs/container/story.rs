//! The story of a container: it is asked for, its heap fills, and the rest fits beside the heap or does not.

use std::sync::Arc;

use super::{ContainerRun, figure};
use crate::base::tone::Tone;
use crate::base::units::MIB;
use crate::base::words::Relation::{AtMost, Exceeds};
use crate::base::words::{Line, Phrase, Term, amount, say};
use crate::drawing::story::{Frame, Series, SeriesStyle, Story, Thing, Timeline};
use crate::drawing::{Canvas, Part, ThingId};
use crate::engines::spark::container_use::Ending;
use crate::labs::kind::Run;
use crate::labs::pyspark::sums;

/// One beat.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Request,
    Heap,
    BesideHeap,
}

impl Stage {
    const ALL: [Self; 3] = [Self::Request, Self::Heap, Self::BesideHeap];

    /// A container that is refused gets no further than the request.
    pub fn of(run: &ContainerRun) -> &'static [Self] {
        if run.fit.ending == Ending::TooLarge { &[Self::Request] } else { &Self::ALL }
    }

    pub fn beat(self) -> usize {
        Self::ALL.iter().take_while(|stage| **stage != self).count()
    }

    pub fn line(self, ContainerRun { model, fit }: &ContainerRun) -> Line {
        let size = amount::spark;
        match self {
            Self::Request if fit.ending == Ending::TooLarge => {
                let sentence =
                    say!("container-refused", total = size(fit.container.total()), largest = size(model.largest));
                Line::new(sentence, sums::container(fit.container))
            }
            Self::Request => {
                let is_rounded = fit.limit > fit.container.total();
                let sentence = say!("container-request", limit = size(fit.limit), rounded = is_rounded);
                Line::new(sentence, sums::container(fit.container))
            }
            Self::Heap => say!("container-heap-fills", heap = size(fit.container.heap), room = size(fit.room())).into(),
            Self::BesideHeap => {
                let sentence = say!(
                    "container-beside-heap",
                    used = size(model.beside_heap),
                    python = model.is_python,
                    ending = fit.ending.name()
                );
                // Rounding use up keeps a kill by a few bytes a true sum.
                let mebibytes = |name, bytes: i64| Term::count(name, (bytes + MIB - 1) / MIB);
                let used = mebibytes("heap", fit.container.heap) + mebibytes("beside", model.beside_heap);
                let is_killed = fit.ending == Ending::Killed;
                let sum = used.is(if is_killed { Exceeds } else { AtMost }, Term::count("limit", fit.limit / MIB));
                Line::new(sentence, vec![sum.told(say!("container-sum-use", killed = is_killed))])
            }
        }
    }

    fn used(self, ContainerRun { model, fit }: &ContainerRun) -> i64 {
        match self {
            Self::Request => 0,
            Self::Heap => fit.container.heap,
            Self::BesideHeap => fit.container.heap + model.beside_heap,
        }
    }
}

pub struct ContainerStory(pub Arc<ContainerRun>);

impl Story for ContainerStory {
    fn beat_count(&self) -> usize {
        Stage::of(&self.0).len()
    }

    fn tone(&self, beat: usize) -> Tone {
        if beat + 1 == self.beat_count() { self.0.verdict().tone() } else { Tone::Work }
    }

    fn duration_ms(&self, _: usize) -> f64 {
        2800.0
    }

    fn line(&self, beat: Option<usize>) -> Line {
        beat.map_or_else(|| say!("container-opening").into(), |beat| Stage::ALL[beat].line(&self.0))
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        figure::draw(canvas, &self.0, frame);
    }

    fn parts(&self) -> &'static [Part] {
        figure::parts::ALL
    }

    fn essential_parts(&self) -> &'static [Part] {
        use figure::parts::*;
        &[SIZE, ROOM, USE, MARGIN]
    }

    fn spoilers(&self) -> &'static [Part] {
        &[figure::parts::USE]
    }

    fn timeline(&self) -> Timeline {
        let run = &*self.0;
        // The room above the limit keeps its label off its line.
        let top = (run.fit.limit as f64 * 1.45).max(Stage::BesideHeap.used(run) as f64);
        let used = [0.0].into_iter().chain(Stage::of(run).iter().map(|stage| stage.used(run) as f64 / top)).collect();
        let limit = run.fit.limit as f64 / top;
        Timeline {
            series: vec![
                Series { label: say!("container-in-use"), style: SeriesStyle::Rising(Tone::Work), values: used },
                Series {
                    label: say!("container-limit"),
                    style: SeriesStyle::Line,
                    values: vec![limit; self.beat_count() + 1],
                },
            ],
            top: (amount::spark(run.fit.limit), limit),
            marks: vec![(run.verdict().tone(), run.verdict().phrase())],
        }
    }

    fn things(&self, _: Option<usize>) -> Vec<Thing> {
        let ContainerRun { model, fit } = &*self.0;
        let row = |name: Phrase, state, bytes| Thing {
            id: None,
            name: name.into(),
            state,
            amount: amount::spark(bytes).into(),
        };
        vec![
            row(say!("container-title", jvm = model.jvm.name()), say!("container-limit"), fit.limit),
            row(say!("container-heap"), say!("container-limit"), fit.container.heap),
            row(say!("container-beside"), say!("container-limit"), fit.room()),
            row(say!("container-beside"), say!("container-in-use"), model.beside_heap),
        ]
    }

    /// The three beats tell all that there is to tell.
    fn why(&self, _: &ThingId, _: Option<usize>) -> Vec<Line> {
        Vec::new()
    }
}
