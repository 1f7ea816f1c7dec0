//! The Board pane: the pegs with whatever is marked on them, and the goal beside them.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::widgets::Widget;

use super::{Pane, class, footer, frame};
use crate::puzzle::export::words::several;
use crate::rules::{Goal, Hole, Position, Start};
use crate::search::{Outlook, Proof, Verdict};
use crate::studio::{Brush, Finding, Inquiry, Layer, Mode, Offer, Question};
use crate::theory::DeBruijn;
use crate::tui::app::{App, Terms};
use crate::tui::board::{BoardView, Mark};
use crate::tui::commands::Command;
use crate::tui::sheet::{Canvas, Sheet, Target};
use crate::workbench::Edit;

/// Draws the pane.
pub fn draw(app: &mut App, area: Rect, canvas: &mut Canvas<'_>) {
    frame(app, Pane::Board, &Pane::Board.title(), &activity(app), area, canvas);
    let inside = area.inner(Margin::new(1, 1));
    let mut view = marked(app);
    let aside = aside(app, (inside.width / 3).max(13));
    // The goal stands beside the board unless that would make the board scroll.
    let room = Rect { width: inside.width.saturating_sub(aside.used() + 2), ..inside };
    let size = view.size(room.as_size());
    let place = if size.width <= room.width && aside.height() <= inside.height {
        let widths = [size.width, aside.used()].map(Constraint::Length);
        let [board, beside] = Layout::horizontal(widths).flex(Flex::SpaceAround).areas(inside);
        let [beside] = Layout::vertical([aside.height()]).flex(Flex::Center).areas(beside);
        aside.draw(beside, 0, canvas);
        let is_goal = app.studio.mode() != Mode::Edit(Layer::Goal) && !app.studio.is_reversed();
        let edit = if is_goal { Command::EditGoal } else { Command::EditStart };
        if matches!(app.studio.mode(), Mode::Edit(_)) {
            canvas.hits.add(beside, Target::Run(edit, String::new()));
        }
        board
    } else {
        if let (_, Ok(pegs)) = other_end(app) {
            view.mark(pegs, Mark::Goal);
        }
        inside
    };
    view.render(place, canvas.buffer);
    let hit_map = view.hit_map(place);
    let mut name = app.sheet(inside.width);
    if let Some(hole) = app.cursor.hole() {
        footer(name.muted(app.studio.names().name(hole)), area, canvas);
    }
    app.board_hits = Some(hit_map);
}

fn activity(app: &App) -> String {
    let studio = &app.studio;
    let doing = match (studio.map().map(|map| map.question), studio.mode()) {
        (Some(Question::WhatIf), _) => "what if",
        (Some(Question::Endings), _) => "endings",
        (Some(_), _) => "survey",
        (_, Mode::Edit(Layer::Start)) => "edit the start",
        (_, Mode::Edit(Layer::Goal)) => "edit the goal",
        (_, Mode::Edit(Layer::Shape)) => "edit the holes",
        (_, Mode::Flip) => "flips",
        _ if studio.is_reversed() => "reverse play",
        _ => "play",
    };
    let terms = app.terms.map(|terms| match terms {
        Terms::Class => "each hole's class".into(),
        sum => format!("terms of {sum:?}"),
    });
    let brush = (studio.brush() != Brush::Single).then(|| studio.brush().name());
    [doing.into()].into_iter().chain(brush).chain(terms).collect::<Vec<String>>().join(", ")
}

/// The end of the problem that the board does not show: its caption, and its pegs or its words.
fn other_end(app: &App) -> (&'static str, Result<Position, String>) {
    let problem = app.studio.problem();
    let shows_goal = app.studio.mode() == Mode::Edit(Layer::Goal) || app.studio.is_reversed();
    match (shows_goal && app.studio.map().is_none(), problem.start, problem.goal) {
        (true, Start::Pegs(pegs), _) => ("start", Ok(pegs)),
        (true, Start::AnyVacancy, _) => ("start", Err("any one vacancy".into())),
        (_, _, Goal::Pegs(pegs)) => ("goal", Ok(pegs)),
        (_, _, Goal::Survivors(pegs)) => {
            ("goal", Err(format!("{}, anywhere", several(pegs, "peg"))))
        }
        (_, _, Goal::Stalemate) => ("goal", Err("a stalemate".into())),
    }
}

fn aside(app: &App, width: u16) -> Sheet<'_> {
    let (studio, theme) = (&app.studio, &app.theme);
    let (caption, end) = other_end(app);
    let view = |pegs| BoardView::new(studio.board(), studio.names(), theme, pegs).compact();
    let wanted = end.as_ref().map_or(13, |&pegs| view(pegs).size((width, 24).into()).width.max(13));
    let mut sheet = app.sheet(wanted);
    if matches!(studio.map().map(|map| map.question), Some(Question::Survey(_))) {
        return sheet;
    }
    match end {
        Ok(pegs) => sheet.boards(&[(caption, view(pegs))]),
        Err(words) => sheet.muted(caption).end().text(words),
    };
    let rules = studio.problem().rules;
    if !rules.is_free() {
        sheet.gap();
    }
    for (hole, mark, rule) in
        [(rules.watch, Mark::Watch, "watch"), (rules.dead, Mark::Dead, "dead")]
    {
        if let Some(hole) = hole {
            sheet.end().legend(mark).text(rule).text(studio.names().name(hole));
        }
    }
    if let Some(least) = rules.sweep {
        sheet.end().text(format!("sweep {least}+"));
    }
    if let Some(most) = rules.max_moves {
        sheet.end().text(format!("max {}", several(most, "move")));
    }
    sheet
}

fn marked(app: &App) -> BoardView<'_> {
    let studio = &app.studio;
    let mut view = BoardView::new(studio.board(), studio.names(), &app.theme, studio.shown());
    view.cursor = (app.focus != Pane::Moves).then_some(app.cursor);
    (view.editing, view.scroll) = (app.is_shaping(), Some(&app.board_scroll));
    view.mark(studio.picked().into_iter().collect(), Mark::Picked);
    view.mark(studio.landings(), Mark::Landing);
    match (studio.map(), studio.mode()) {
        (Some(map), _) => mark_map(app, map, &mut view),
        (_, Mode::Flip) => {
            let (flips, shown) = (studio.flipping().flips(), studio.flipping().shown());
            let next = flips.get(shown).filter(|_| studio.picked().is_none());
            view.mark(next.into_iter().flatten().copied().collect(), Mark::Flip);
        }
        (_, Mode::Edit(Layer::Goal)) => {}
        (_, Mode::Edit(Layer::Shape)) => {
            view.labels = studio
                .drawn_path()
                .iter()
                .zip(1..)
                .map(|(&hole, n): (_, usize)| (hole, n.to_string()))
                .collect();
            view.mark(studio.drawn_path().iter().copied().collect(), Mark::Flip);
        }
        _ => mark_game(app, &mut view),
    }
    if let Some(labels) = overlay(app) {
        view.labels = labels;
    }
    view
}

fn verdict_mark(verdict: &Verdict) -> Mark {
    match verdict {
        Verdict::Solvable(_) => Mark::Solvable,
        Verdict::Impossible(_) => Mark::Impossible,
        Verdict::Undecided(_) => Mark::Undecided,
    }
}

fn mark_game<'a>(app: &'a App, view: &mut BoardView<'a>) {
    let (studio, solver) = (&app.studio, app.studio.solver());
    for &jump in &studio.played()[studio.last_played()] {
        let travel = studio.travel(jump);
        match studio.is_reversed() {
            true => view.marks.push((travel.from, Mark::JumpFrom)),
            false => view.mark_jump(travel),
        }
    }
    if studio.is_reversed() {
        view.labels =
            studio.counters().into_iter().map(|(hole, n)| (hole, n.to_string())).collect();
    } else {
        let rules = studio.problem().rules;
        // The ball on the watch keeps its look as it makes the last move.
        let follow = |hole| {
            studio.played().iter().try_fold(hole, |at, jump| {
                (jump.over != at).then_some(if jump.from == at { jump.to } else { at })
            })
        };
        view.mark(rules.watch.and_then(follow).into_iter().collect(), Mark::Watch);
        view.mark(rules.dead.and_then(follow).into_iter().collect(), Mark::Dead);
    }
    if app.focus == Pane::Class {
        view.mark(class::finishes(studio), Mark::Finish);
        view.mark(class::key_pegs(studio).map_or(Position::EMPTY, |(_, pegs)| pegs), Mark::Key);
    }
    if studio.awaits_vacancy() {
        let choices = solver.vacancies().iter().filter(|_| !app.hides_verdict);
        view.marks.extend(choices.map(|(hole, verdict)| (*hole, verdict_mark(verdict))));
    } else if solver.is_coaching() && studio.mode() == Mode::Play {
        // With nothing picked up, each peg shows its best jump; then each landing shows its own.
        for (jump, outlook) in solver.outlooks() {
            let travel = studio.travel(jump);
            let mark = match outlook {
                Outlook::Winning => Mark::Winning,
                Outlook::Losing => Mark::Losing,
                Outlook::Unknown => Mark::Unknown,
            };
            match studio.picked() {
                Some(picked) if picked == travel.from => view.marks.push((travel.to, mark)),
                Some(_) => {}
                None => view.marks.push((travel.from, mark)),
            }
        }
        // A peg with a jump that is not yet known is not known to lose.
        let open: Position =
            view.marks.iter().filter(|it| it.1 == Mark::Unknown).map(|it| it.0).collect();
        view.marks.retain(|&(hole, mark)| mark != Mark::Losing || !open.has(hole));
    }
}

fn mark_map(app: &App, map: &Inquiry, view: &mut BoardView<'_>) {
    let (offers, chosen) = app.offers();
    for (index, offer) in offers.iter().enumerate() {
        let mark = match offer {
            Offer::Finish(_) => Mark::Solvable,
            Offer::Edit(Edit::Add(_), _) => Mark::Add,
            Offer::Edit(Edit::Remove(_), _) => Mark::Remove,
            Offer::Edit(Edit::MoveGoal { .. }, _) => Mark::Goal,
            Offer::Edit(Edit::Move { from, .. }, _) => {
                view.marks.extend((chosen == Some(index)).then_some((*from, Mark::MoveFrom)));
                Mark::MoveTo
            }
        };
        view.marks.push((offer.hole(), mark));
    }
    for finding in map.findings() {
        match finding {
            Finding::Finish(hole, verdict) => view.marks.push((*hole, verdict_mark(verdict))),
            Finding::Endings(endings) => {
                view.mark(endings.undecided, Mark::Undecided);
                view.mark(
                    endings.allowed.without(endings.reached() | endings.undecided),
                    Mark::Impossible,
                );
            }
            _ => {}
        }
    }
}

/// The terms that were asked for, or a pagoda's weights while the Solver pane is in use.
fn overlay(app: &App) -> Option<Vec<(Hole, String)>> {
    let (studio, board) = (&app.studio, app.studio.board());
    let labels: Vec<String> = match (app.terms, studio.solver().verdict()) {
        (_, Some(Verdict::Impossible(Proof::Pagoda(pagodas))))
            if app.focus == Pane::Solver && !app.hides_verdict && studio.map().is_none() =>
        {
            pagodas.first()?.weights.iter().map(i64::to_string).collect()
        }
        (Some(Terms::A), _) => DeBruijn::terms(board)?.iter().map(|it| it.a.to_string()).collect(),
        (Some(Terms::B), _) => DeBruijn::terms(board)?.iter().map(|it| it.b.to_string()).collect(),
        (Some(Terms::Class), _) => {
            board.holes().map(|it| studio.classes().name(Position::lone(it))).collect()
        }
        (None, _) => return None,
    };
    Some(labels.into_iter().enumerate().collect())
}
