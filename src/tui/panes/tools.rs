//! The editor's tools, which take the place of the Moves pane.

use ratatui::layout::Rect;

use super::{border, footer};
use crate::studio::Layer;
use crate::tui::app::App;
use crate::tui::commands::Command::{self, *};
use crate::tui::sheet::Canvas;

/// Draws the tools for this layer.
pub fn draw(app: &App, layer: Layer, area: Rect, canvas: &mut Canvas<'_>) {
    let inside = border(app, false, "Tools", "", area, canvas);
    let is_graph = app.studio.board().shape().is_none();
    let tools: &[Command] = match layer {
        Layer::Shape if is_graph => &[Line, RemoveHole, RemoveLine, Rotate, Reflect],
        Layer::Shape => &[Fill, Clear, Invert, Rotate, Reflect, Symmetry, Grid, Trim],
        Layer::Start => &[Fill, Clear, Invert, Rotate, Reflect, Symmetry, Rules, AnyVacancy],
        Layer::Goal => &[Fill, Clear, Invert, Rotate, Reflect, Symmetry, GoalKind],
    };
    let (mut sheet, glyphs) = (app.sheet(inside.width), &app.theme.glyphs);
    sheet.buttons(tools);
    if !is_graph {
        sheet.end().muted("shift");
        let arrows = [&glyphs.left, &glyphs.down, &glyphs.up, &glyphs.right];
        for (command, arrow) in [ShiftLeft, ShiftDown, ShiftUp, ShiftRight].into_iter().zip(arrows)
        {
            sheet.button_as(command, arrow);
        }
    }
    if layer == Layer::Start {
        sheet.buttons(&[Watch, Dead]);
    }
    sheet.cut(inside.height).draw(inside, 0, canvas);
    let mut layers = app.sheet(inside.width);
    for (command, label, other) in [
        (EditStart, "start", Layer::Start),
        (EditGoal, "goal", Layer::Goal),
        (EditShape, "holes", Layer::Shape),
    ] {
        layers.button_as(command, if other == layer { "done" } else { label });
    }
    footer(&layers, area, canvas);
}
