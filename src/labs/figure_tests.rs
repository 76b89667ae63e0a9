//! Every figure, laid out without a browser.

use std::rc::Rc;

use super::impala::figure::parts::LANE;
use super::spark::figure::parts::WHOLE_HEAP;
use super::{LabScenario, examples};
use crate::drawing::charts::map::{Grid, Sides};
use crate::drawing::charts::timeline;
use crate::drawing::story::{Frame, Story};
use crate::drawing::{Node, Parts, Point, Rect, Role, Scene, Shape, Typesetter, rect, svg};

const WIDTHS: [f64; 2] = [336.0, 940.0];

fn stories_of(scenario: &LabScenario) -> Vec<Rc<dyn Story>> {
    let report = scenario.run().unwrap();
    scenario.kind().views.iter().map(|view| report.story(0, view)).collect()
}

fn all_stories() -> Vec<Rc<dyn Story>> {
    let scenarios = examples::all().map(|example| example.scenario()).chain(examples::of_every_shape());
    scenarios.flat_map(|scenario| stories_of(&scenario)).collect()
}

/// The start, and a few beats both under way and at rest.
fn frames_of(story: &dyn Story) -> Vec<Frame<'static>> {
    let mut frames = vec![Frame::after(None)];
    for beat in (0..story.beat_count()).rev().step_by(story.beat_count() / 5 + 1).map(Some) {
        frames.extend([Frame::during(beat, 400.0), Frame::after(beat)]);
    }
    frames
}

/// What is in flight may pass over other things.
fn labels_at_rest<'a>(nodes: &'a [Node], typesetter: &Typesetter) -> Vec<(&'a str, Rect)> {
    let mut labels = Vec::new();
    for node in nodes.iter().filter(|node| !matches!(node.role, Role::InFlight(_))) {
        if let Shape::Text { start, font, text } = &node.shape {
            let height = 0.7 * font.size();
            labels.push((text.as_str(), rect(start.x, start.y - height, typesetter.width(*font, text), height)));
        }
        labels.extend(labels_at_rest(node.children(), typesetter));
    }
    labels
}

pub fn assert_legible(scene: &Scene, typesetter: &Typesetter) {
    let labels = labels_at_rest(&scene.nodes, typesetter);
    for (index, (text, area)) in labels.iter().enumerate() {
        assert!(area.x >= 0.0 && area.right() <= scene.width + 0.01, "{text} leaves the side");
        assert!(area.y >= 0.0 && area.bottom() <= scene.height, "{text} leaves the top or the bottom");
        for (other, other_area) in &labels[..index] {
            assert!(!area.overlaps(*other_area), "{text} lies on {other}");
        }
    }
}

fn leaves(scene: &Scene) -> Vec<&Node> {
    scene.all_nodes().into_iter().filter(|node| !matches!(node.shape, Shape::Group(_))).collect()
}

#[test]
fn labels_stay_inside_the_figure_and_off_each_other() {
    let typesetter = Typesetter::english();
    for story in all_stories() {
        for width in WIDTHS {
            assert_legible(&timeline::layers(&*story, &typesetter, width).axes, &typesetter);
            for frame in frames_of(&*story) {
                let scene = story.scene(&typesetter, width, frame, Parts::ALL);
                assert_legible(&scene, &typesetter);
                assert!(!format!("{scene:?}").contains("NaN"), "{scene:?}");
            }
        }
    }
}

#[test]
fn a_moment_looks_the_same_whichever_way_it_is_reached() {
    let typesetter = Typesetter::english();
    for story in examples::of_every_shape().iter().flat_map(stories_of) {
        let frames = frames_of(&*story);
        let draw = |frame: &Frame| story.scene(&typesetter, WIDTHS[1], *frame, Parts::ALL);
        let forward: Vec<_> = frames.iter().map(draw).collect();
        assert!(frames.iter().rev().map(draw).eq(forward.into_iter().rev()));
    }
}

#[test]
fn every_part_of_every_figure_can_be_left_out() {
    let typesetter = Typesetter::english();
    let stories = all_stories();
    for parts in stories.iter().map(|story| story.parts()) {
        for part in parts {
            // The labs' own pictures take the place of other parts.
            let all: Vec<_> =
                parts.iter().copied().filter(|other| other == part || ![WHOLE_HEAP, LANE].contains(other)).collect();
            let others: Vec<_> = all.iter().copied().filter(|other| other != part).collect();
            let differs_without = |story: &Rc<dyn Story>| {
                frames_of(&**story).into_iter().any(|frame| {
                    let draw = |parts| story.scene(&typesetter, WIDTHS[1], frame, parts);
                    let hidden = std::slice::from_ref(part);
                    let is_in_whole = draw(Parts { close_up: None, hidden }) != draw(Parts::ALL);
                    is_in_whole || leaves(&draw(Parts::only(&others))) != leaves(&draw(Parts::only(&all)))
                })
            };
            assert!(stories.iter().filter(|story| story.parts() == parts).any(differs_without), "{part:?}");
        }
    }
}

#[test]
fn a_figure_is_a_well_formed_svg_file_in_which_a_name_stays_text() {
    let name = "root.<b>&\"x\"";
    let mut document = examples::named("published-5b").unwrap().document().clone();
    document["pools"][0]["name"] = name.into();
    document["queries"][0]["pool"] = name.into();
    let story = stories_of(&LabScenario::read(document).unwrap()).remove(0);
    let scene =
        story.scene(&Typesetter::english(), WIDTHS[1], Frame::after(Some(0)), Parts::only(story.worked_parts()));
    let file = svg::file(&scene, name, "en");
    let parsed = roxmltree::Document::parse(&file).unwrap();
    assert_eq!(parsed.root_element().attribute("aria-label"), Some(name));
    assert!(parsed.descendants().any(|node| node.has_tag_name("text") && node.text().unwrap().contains(name)));
    for tag in ["style", "pattern"] {
        assert!(parsed.descendants().any(|node| node.has_tag_name(tag)), "{tag}");
    }
}

/// `cargo insta review` shows what a change has done to them.
#[test]
fn each_figure_is_drawn_as_it_was() {
    let typesetter = Typesetter::english();
    for name in ["spark-static-wall", "container-killed", "impala-shared-hosts", "pyspark-200-gb"] {
        for (view, story) in stories_of(&examples::named(name).unwrap()).iter().enumerate() {
            let scene = story.scene(&typesetter, WIDTHS[1], Frame::after(Some(story.beat_count() / 2)), Parts::ALL);
            insta::assert_snapshot!(format!("{name}-{view}"), svg::inline(&scene, "", "").replace("><", ">\n<"));
        }
    }
}

#[test]
fn a_click_on_the_map_sets_the_values_that_put_the_ring_in_its_cell() {
    let typesetter = Typesetter::english();
    for scenario in examples::of_every_shape() {
        let grid = Grid::new(Sides::of(&scenario.erased(), 0.into(), None, scenario.kind().map), 500.0, &typesetter);
        assert_eq!(grid.values_at(Point::new(20.0, 100.0)), None);
        let click = Point::new(300.0, 100.0);
        let values: Vec<_> = grid.values_at(click).unwrap().iter().map(|one| (one.setting, one.value)).collect();
        let frame = grid.frame(&scenario.with_values(0, &values).unwrap().erased(), 0.into(), &typesetter);
        let Shape::Circle { centre, radius } = frame.nodes[0].shape else { panic!("the ring comes first") };
        assert!(centre.distance(click) < 2.0 * radius, "{:?}: {centre}", scenario.kind());
    }
}
