//! The backend through which plotters draws into a [`Canvas`], so that charts get themes, measured text and SVG files.

use std::convert::Infallible;

use plotters::style::{RGBAColor, ShapeStyle};
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind};

use super::{Canvas, Font, HALF_LETTER, Paint, Path, Point, rect, small};

/// Plotters' coordinates are integers, so it draws at this many to a pixel.
pub const FINENESS: f64 = 10.0;

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

pub struct Backend<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub size: (u32, u32),
    /// A scene has paints where plotters has colours, so a colour's red is a place in this list.
    pub paints: &'a [Paint],
}

/// The style that stands for one of a backend's paints.
pub fn style(paint: u8, opacity: f64) -> ShapeStyle {
    ShapeStyle { color: RGBAColor(paint, 0, 0, opacity), filled: false, stroke_width: 1 }
}

pub fn point((x, y): BackendCoord) -> Point {
    Point::new(f64::from(x) / FINENESS, f64::from(y) / FINENESS)
}

impl Backend<'_, '_> {
    fn add(&mut self, path: Path, colour: BackendColor) -> Drawn {
        if colour.alpha > 0.0 {
            self.canvas.path(path, self.paints[usize::from(colour.rgb.0)]).opacity(colour.alpha);
        }
        Ok(())
    }
}

impl DrawingBackend for Backend<'_, '_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, colour: BackendColor) -> Drawn {
        let Point { x, y } = point(at);
        self.add(Path::default().and_rect(rect(x, y, 1.0 / FINENESS, 1.0 / FINENESS)), colour)
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, path: I, style: &S) -> Drawn {
        self.add(Path::through(path.into_iter().map(point)), style.color())
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, corners: I, style: &S) -> Drawn {
        self.add(Path::through(corners.into_iter().map(point)).close(), style.color())
    }

    /// All text is that of axes. As anywhere on a canvas, a label that finds no room is left out.
    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, at: BackendCoord) -> Drawn {
        let anchor = style.anchor();
        let label = small(text.to_owned()).muted();
        let label = match anchor.h_pos {
            HPos::Left => label,
            HPos::Center => label.centred(),
            HPos::Right => label.ending(),
        };
        let to_baseline = match anchor.v_pos {
            VPos::Top => 2.0 * HALF_LETTER + 1.0,
            VPos::Center => HALF_LETTER,
            VPos::Bottom => 0.0,
        };
        self.canvas.label(point(at) + (0.0, to_baseline), label);
        Ok(())
    }

    /// In wasm, plotters would otherwise ask the document, which a worker and the site's build do not have.
    fn estimate_text_size<S: BackendTextStyle>(
        &self,
        text: &str,
        _: &S,
    ) -> Result<(u32, u32), DrawingErrorKind<Infallible>> {
        let [width, height] = [self.canvas.typesetter.width(Font::Small, text), Font::Small.size()];
        Ok(((width * FINENESS) as u32, (height * FINENESS) as u32))
    }
}
