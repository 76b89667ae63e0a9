//! The page's address: a route, a packed scenario, and where to look.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::base::error::Error;
use crate::base::fields::shortened;
use crate::base::limits;
use crate::base::names::named_enum;
use crate::base::words::{Language, Phrase, amount, say};
use crate::impala_day::model::Day;
use crate::labs::kind::{Lab, View};
use crate::labs::{self, examples};
use crate::learn::lessons::Lesson;
use crate::learn::lessons::guide::Term;
use crate::learn::practice::{MOST_QUESTIONS, Sheet, Topic};
use crate::scenario::measure::{Gauge, Measure};
use crate::scenario::provenance::{Source, Spot};
use crate::scenario::settings::{Selection, Setting};
use crate::scenario::{FORMAT, Scenario, check_format};

/// The keys that make the empty route the first lab. `static/loader.js` has them too.
const LAB_KEYS: [&str; 15] = [
    "v", "s", "example", "pin", "item", "pool", "measure", "term", "t", "view", "lesson", "lang", "embed", "wanted",
    "yours",
];

/// These mean something only in practice. Elsewhere they may be some other program's.
const SHEET_KEYS: [&str; 3] = ["topics", "count", "seed"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// The front door.
    Learn,
    Practice,
    Lab(&'static Lab),
    Case,
    Guide,
}

impl Route {
    /// Where an address leads that has keys but no route.
    pub const FIRST: Self = Self::Lab(labs::FIRST_LAB);

    pub fn all() -> Vec<Self> {
        let labs = labs::labs().into_iter().map(Self::Lab);
        [Self::Learn, Self::Practice].into_iter().chain(labs).chain([Self::Case, Self::Guide]).collect()
    }

    /// Those that have a tab in the header.
    pub fn tabs() -> Vec<Self> {
        Self::all().into_iter().filter(|route| route.tab() == *route).collect()
    }

    /// The tab that it belongs to.
    pub fn tab(self) -> Self {
        if matches!(self, Self::Lab(lab) if !lab.is_taught) { Self::Case } else { self }
    }

    pub fn title(self) -> Phrase {
        say!(format!("route-{}", self.name()))
    }

    pub fn address(self, language: Language) -> String {
        format!("#/{}?lang={}", self.name(), language.code)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Learn => "learn",
            Self::Practice => "practice",
            Self::Lab(lab) => lab.name,
            Self::Case => "case",
            Self::Guide => "guide",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    /// Absent when the address names no known route.
    pub route: Option<Route>,
    pub scenario: Option<Scenario>,
    /// What the sliders edit.
    pub at: Selection,
    /// What strips and the map measure, if the reader has chosen.
    pub gauge: Option<Gauge>,
    /// A scenario to compare this one with.
    pub pinned: Option<Scenario>,
    /// In the guide, the entry of the glossary to go to.
    pub term: Option<Term>,
    /// The playhead, in events.
    pub moment: Option<f64>,
    /// In a day, a time of the minutes that are played, in seconds on the history's own clock.
    pub window: Option<i32>,
    pub view: Option<&'static View>,
    pub lesson: Option<&'static Lesson>,
    pub language: Option<Language>,
    /// Only the figure, with the controls listed.
    pub embed: Option<Vec<&'static Setting>>,
    /// In a reader's own case, the assumed settings that matter most.
    pub wanted: Vec<&'static Setting>,
    pub sheet: Sheet,
}

named_enum! {
    /// Where a value came from, in a scenario made from a paste.
    pub enum Origin {
        Yours = "yours",
        /// Worked out from a figure in the reader's log.
        Implied = "implied",
        Assumed = "assumed",
        /// Assumed, and among those that matter most.
        Wanted = "wanted",
    }
}

impl Origin {
    /// `None` unless the scenario is a reader's own case.
    pub fn of(scenario: &Scenario, setting: &Setting, at: Selection) -> Option<Self> {
        let provenance = Some(scenario.provenance()).filter(|provenance| provenance.is_case())?;
        Some(match provenance.source(Spot::of(setting, scenario.target(at))) {
            Some(Source::Read | Source::Changed) => Self::Yours,
            Some(Source::Implied) => Self::Implied,
            None => Self::Assumed,
        })
    }

    pub fn label(self) -> Phrase {
        say!(format!("kind-{}", self.name()))
    }
}

impl Link {
    /// Its `window`, on the clock that the reader has chosen.
    pub fn clock_ms(&self) -> Option<i64> {
        self.window.map(|seconds| i64::from(seconds) * 1000 + self.clock_shift_ms())
    }

    pub fn set_clock_ms(&mut self, clock_ms: i64) {
        self.window = ((clock_ms - self.clock_shift_ms()) / 1000).try_into().ok();
    }

    fn clock_shift_ms(&self) -> i64 {
        self.scenario.as_ref().and_then(Scenario::model_as::<Day>).map_or(0, |day| day.clock_shift_ms)
    }

    pub fn origin_of(&self, setting: &Setting) -> Option<Origin> {
        match Origin::of(self.scenario.as_ref()?, setting, self.at)? {
            Origin::Assumed if self.wanted.contains(&setting) => Some(Origin::Wanted),
            origin => Some(origin),
        }
    }

    pub fn to_scenario(scenario: Scenario) -> Self {
        let route = Some(Route::Lab(scenario.lab()));
        let at = scenario.model().first_item().into();
        Self { route, at, view: scenario.own_view(), scenario: Some(scenario), ..Self::default() }
    }

    pub fn to_lesson(lesson: &'static Lesson) -> Self {
        Self { route: Some(Route::Lab(lesson.lab)), lesson: Some(lesson), ..Self::default() }
    }

    /// Whatever could be read from what follows `#`, and the first thing that could not.
    pub fn parse(fragment: &str) -> (Self, Option<Error>) {
        let fragment = fragment.trim_start_matches(['#', '/']);
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = path.trim_end_matches('/');
        let route = if path.is_empty() {
            let has_key = form_urlencoded::parse(query.as_bytes()).any(|(key, _)| LAB_KEYS.contains(&&*key));
            Some(if has_key { Route::FIRST } else { Route::Learn })
        } else {
            Route::all().into_iter().find(|route| route.name() == path)
        };
        let mut link = Self { route, ..Self::default() };
        let mut fault =
            route.is_none().then(|| Error::new("invalid_link", say!("error-link-route", route = shortened(path))));
        let mut is_newer = false;
        let mut yours = None;
        for (key, value) in form_urlencoded::parse(query.as_bytes()) {
            // A newer format may pack its scenario in some other way.
            if is_newer && (key == "s" || key == "pin") {
                continue;
            }
            if key == "yours" {
                yours = Some(settings_in(&value));
            } else if SHEET_KEYS.contains(&&*key) && route != Some(Route::Practice) {
                continue;
            } else if let Err(error) = link.set(&key, &value) {
                is_newer |= key == "v";
                fault.get_or_insert(error);
            }
        }
        if let Some(scenario) = &link.scenario {
            link.route = Some(Route::Lab(scenario.lab()));
            // The key stands for the provenance of a scenario that has none.
            if let Some(yours) = yours.filter(|_| !scenario.provenance().is_case()) {
                link.scenario = scenario.with_known(&yours).ok().or(link.scenario);
            }
        }
        (link, fault)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let unreadable =
            || Error::new("invalid_link", say!("error-link-part", key = shortened(key), value = shortened(value)));
        match key {
            "v" => check_format(value.parse().map_err(|_| unreadable())?)?,
            "s" => self.scenario = Some(unpack(value)?),
            "example" => {
                let example = examples::named(value).ok_or_else(unreadable)?;
                self.view = self.view.or(example.own_view());
                self.scenario = Some(example);
            }
            "pin" => self.pinned = Some(unpack(value)?),
            "item" => self.at.item = value.parse().map_err(|_| unreadable())?,
            "pool" => self.at.pool = Some(value.parse().map_err(|_| unreadable())?),
            "window" => self.window = value.parse().ok(),
            "measure" => self.gauge = read_gauge(value),
            "term" => self.term = Term::all().find(|term| term.0 == value),
            "t" => self.moment = Some(value.parse().ok().filter(|at: &f64| at.is_finite()).ok_or_else(unreadable)?),
            "view" => self.view = View::named(value),
            "lesson" => self.lesson = Some(Lesson::named(value).ok_or_else(unreadable)?),
            "lang" => self.language = Language::tagged(value),
            "embed" => self.embed = Some(settings_in(value)),
            "wanted" => self.wanted = settings_in(value),
            "topics" => {
                let topics = value.split(',').filter(|name| !name.is_empty()).map(Topic::named);
                self.sheet.topics = topics.collect::<Option<_>>().ok_or_else(unreadable)?;
            }
            "count" => {
                let count = value.parse().ok().filter(|count| (1..=MOST_QUESTIONS).contains(count));
                self.sheet.count = Some(count.ok_or_else(unreadable)?);
            }
            "seed" => self.sheet.seed = Some(value.parse().map_err(|_| unreadable())?),
            // Mail and chat programs add parameters of their own.
            _ => {}
        }
        Ok(())
    }

    /// Fails for a scenario that [`Link::parse`] would refuse as too large.
    pub fn to_fragment(&self) -> Result<String, Error> {
        let names = |settings: &[&Setting]| settings.iter().map(|setting| setting.name).collect::<Vec<_>>().join(",");
        let parts = [
            ("lang", self.language.map(|language| language.code.to_owned())),
            ("lesson", self.lesson.map(|lesson| lesson.id.to_owned())),
            ("view", self.view.map(|view| view.name.to_owned())),
            ("embed", self.embed.as_deref().map(names)),
            ("wanted", (!self.wanted.is_empty()).then(|| names(&self.wanted))),
            ("item", (self.at.item > 0).then(|| self.at.item.to_string())),
            ("pool", self.at.pool.map(|pool| pool.to_string())),
            ("window", self.window.map(|seconds| seconds.to_string())),
            ("measure", self.gauge.map(write_gauge)),
            ("term", self.term.map(|term| term.0.to_owned())),
            ("topics", (!self.sheet.topics.is_empty()).then(|| self.sheet.topic_names())),
            ("count", self.sheet.count.map(|count| count.to_string())),
            ("seed", self.sheet.seed.map(|seed| seed.to_string())),
            ("t", self.moment.map(|at| ((at * 100.0).round() / 100.0).to_string())),
            ("v", self.scenario.as_ref().map(|_| FORMAT.to_string())),
            ("s", self.scenario.as_ref().map(pack).transpose()?),
            ("pin", self.pinned.as_ref().filter(|_| self.scenario.is_some()).map(pack).transpose()?),
        ];
        let present = parts.into_iter().filter_map(|(key, value)| Some((key, value?)));
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(present).finish();
        if self.route == Some(Route::Learn) && query.is_empty() {
            return Ok("#/".into());
        }
        let route = self.route.map_or("", Route::name);
        Ok(format!("#/{route}{}{query}", if query.is_empty() { "" } else { "?" }))
    }
}

fn settings_in(names: &str) -> Vec<&'static Setting> {
    names.split(',').filter_map(Setting::named).collect()
}

/// A measure's name, and after a point the place of its pool.
fn write_gauge(Gauge { measure, pool }: Gauge) -> String {
    pool.map_or(measure.name.into(), |pool| format!("{}.{pool}", measure.name))
}

fn read_gauge(text: &str) -> Option<Gauge> {
    let (name, pool) = text.split_once('.').unwrap_or((text, ""));
    Some(Gauge { measure: Measure::named(name)?, pool: pool.parse().ok() })
}

/// zlib rather than bare deflate, for its checksum: a damaged link is refused, not misread.
fn pack(scenario: &Scenario) -> Result<String, Error> {
    let too_large =
        |_| Error::new("too_large", say!("error-not-linked", most = amount::spark(limits::LINK_BYTES.most)));
    // Writing out a long history, only to find it too long, would hold up a frame.
    limits::LINK_BYTES.check(scenario.records().map_or(0, |records| records.text_length())).map_err(too_large)?;
    let json = scenario.to_compact_json();
    limits::LINK_BYTES.check(json.len()).map_err(too_large)?;
    Ok(URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6)))
}

fn unpack(packed: &str) -> Result<Scenario, Error> {
    let damaged = || Error::new("invalid_link", say!("error-link-damaged"));
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, limits::LINK_BYTES.most as usize).map_err(|fault| {
        if fault.status == TINFLStatus::HasMoreOutput { limits::LINK_BYTES.passed() } else { damaged() }
    })?;
    Scenario::from_json(std::str::from_utf8(&json).map_err(|_| damaged())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const STORED: &str = include_str!("../../tests/fixtures/format-1/links.txt");

    fn fault_of(fragment: &str) -> Option<String> {
        Link::parse(fragment).1.map(|error| error.phrase().id.to_string())
    }

    #[test]
    fn every_format_1_link_opens_its_scenario_whole() {
        let scenarios = include_str!("../../tests/fixtures/format-1/scenarios.jsonl").lines();
        assert_eq!(STORED.lines().count(), scenarios.clone().count());
        for (fragment, case) in STORED.lines().zip(scenarios) {
            let (link, fault) = Link::parse(fragment);
            assert_eq!(
                (fault, link.moment, link.language.map(|language| language.code)),
                (None, Some(1.5), Some("fr"))
            );
            assert_eq!(link.scenario.unwrap().document(), &case.parse::<serde_json::Value>().unwrap()["scenario"]);
        }
    }

    #[test]
    fn a_link_reads_back_as_it_was_written() {
        for example in examples::all() {
            let settings = ["hosts", "fraction"].map(|name| Setting::named(name).unwrap()).to_vec();
            let link = Link {
                at: Selection { item: 1, pool: Some(2) },
                gauge: Some(Gauge { measure: Measure::named("rejected").unwrap(), pool: Some(1) }),
                pinned: examples::named("published-2"),
                term: Term::all().last(),
                moment: Some(2.25),
                view: Some(View::named("stages").unwrap()),
                lesson: Some(Lesson::named("clamp").unwrap()),
                language: Some(Language::tagged("zh").unwrap()),
                embed: Some(settings.clone()),
                wanted: settings,
                ..Link::to_scenario(example.scenario())
            };
            assert_eq!(Link::parse(&link.to_fragment().unwrap()), (link, None));
        }
    }

    #[test]
    fn the_bare_address_is_the_front_door_and_any_key_of_a_lab_still_opens_the_first() {
        let route_of = |fragment: &str| Link::parse(fragment).0.route.unwrap();
        assert_eq!(["", "#", "#/", "#/?utm_source=mail", "#/learn?lang=fr"].map(route_of), [Route::Learn; 5]);
        for key in LAB_KEYS {
            assert_eq!(route_of(&format!("#/?{key}=")), Route::FIRST, "{key}");
            assert!(include_str!("../../static/loader.js").contains(&format!(r#""{key}""#)), "{key}");
        }
    }

    #[test]
    fn a_teachers_link_reads_back_and_one_with_an_unknown_topic_is_refused() {
        let fragment = "#/practice?topics=clamp%2Cmark&count=5&seed=7";
        assert_eq!(Link::parse(fragment).0.to_fragment().unwrap(), fragment);
        for bad in ["topics=clamp,nonsense", "count=0", "seed=-1"] {
            assert_eq!(fault_of(&format!("#/practice?{bad}")).as_deref(), Some("error-link-part"));
            assert_eq!(fault_of(&format!("#/spark?{bad}")), None);
        }
    }

    #[test]
    fn a_link_that_lists_the_readers_settings_still_marks_the_others_as_assumed() {
        let link = Link::parse("#/impala?example=published-1&yours=pool_memory&wanted=hosts").0;
        let origins = ["pool_memory", "hosts", "estimate"].map(|name| link.origin_of(Setting::named(name).unwrap()));
        assert_eq!(origins, [Origin::Yours, Origin::Wanted, Origin::Assumed].map(Some));
    }

    #[test]
    fn a_link_cut_off_anywhere_in_its_scenario_says_so() {
        let whole = STORED.lines().next().unwrap();
        for end in whole.find("&s=").unwrap() + 3..whole.len() {
            assert_eq!(fault_of(&whole[..end]).as_deref(), Some("error-link-damaged"), "{end}");
        }
    }

    #[test]
    fn other_bad_links_name_their_cause() {
        let bomb = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 3 << 20], 1));
        let faults = [
            "#/sprak",
            "#/spark?t=NaN",
            "#/spark?lesson=%3Cb%3E",
            "#/spark?v=2&s=anything",
            &format!("#/spark?s={bomb}"),
            "",
            "#/case?utm_source=x&embed=no_such_control&view=none&lang=xx",
        ]
        .map(fault_of);
        let named = [
            Some("error-link-route"),
            Some("error-link-part"),
            Some("error-link-part"),
            Some("error-newer-format"),
            Some("error-too-large"),
            None,
            None,
        ];
        assert_eq!(faults.each_ref().map(Option::as_deref), named);
    }
}
