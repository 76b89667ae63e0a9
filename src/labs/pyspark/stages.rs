//! The story of one pipeline, with a beat for each of the stages that Spark cuts it into.

use std::sync::Arc;

use super::figure::stages as figure;
use super::figure::stages::Piece;
use super::{ApplicationRun, narration};
use crate::base::tone::Tone;
use crate::base::words::amount::grouped;
use crate::base::words::{Line, say};
use crate::drawing::story::{Frame, Series, SeriesStyle, Story, Thing, Timeline};
use crate::drawing::{Canvas, Part, ThingId};
use crate::engines::spark::application::stages::Stage;

const REST_MS: f64 = 900.0;

pub struct StageStory(pub Arc<ApplicationRun>);

impl StageStory {
    fn stages(&self) -> &[Stage] {
        &self.0.outcome.pipeline.stages
    }
}

impl Story for StageStory {
    fn beat_count(&self) -> usize {
        self.stages().len()
    }

    fn tone(&self, beat: usize) -> Tone {
        if self.stages()[beat].spills() { Tone::Cost } else { Tone::Work }
    }

    fn duration_ms(&self, _: usize) -> f64 {
        figure::RUN_MS + REST_MS
    }

    fn line(&self, beat: Option<usize>) -> Line {
        let outcome = &self.0.outcome;
        match beat {
            Some(beat) => narration::stage(beat + 1, self.stages()[beat], &outcome.executors),
            None => narration::pipeline(&self.0),
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        figure::draw(canvas, &self.0, frame);
    }

    fn parts(&self) -> &'static [Part] {
        figure::parts::ALL
    }

    fn essential_parts(&self) -> &'static [Part] {
        use figure::parts::*;
        &[CODE, STAGES]
    }

    fn spoilers(&self) -> &'static [Part] {
        &[figure::parts::STAGES]
    }

    fn timeline(&self) -> Timeline {
        let tasks = self.stages().iter().map(|stage| stage.schedule.tasks);
        let most = tasks.clone().fold(1, i64::max);
        let values = std::iter::once(0).chain(tasks).map(|tasks| tasks as f64 / most as f64).collect();
        let series = vec![Series { label: say!("job-tasks-series"), style: SeriesStyle::Rising(Tone::Work), values }];
        Timeline { series, top: (grouped(most), 1.0), marks: vec![(Tone::Cost, say!("job-stage-spill-mark"))] }
    }

    fn things(&self, _: Option<usize>) -> Vec<Thing> {
        let row = |(index, stage): (usize, &Stage)| Thing {
            id: Some(Piece::Stage(index).id()),
            name: say!("job-stage-title", number = index + 1).into(),
            state: narration::work(stage.work),
            amount: say!("job-task-count", count = stage.schedule.tasks, tasks = grouped(stage.schedule.tasks)).into(),
        };
        self.stages().iter().enumerate().map(row).collect()
    }

    fn why(&self, thing: &ThingId, _: Option<usize>) -> Vec<Line> {
        let Some(piece) = Piece::from_id(thing) else { return Vec::new() };
        let stages = piece.stages(&self.0).into_iter().map(|stage| self.line(Some(stage)));
        stages.chain([narration::adaptive(&self.0.outcome.pipeline).into()]).collect()
    }
}
