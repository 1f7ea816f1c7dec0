//! The one table of commands. Keys, key bar, buttons, help, palette and config all come from it.

use anyhow::Result;

use super::app::App;
use super::board::Direction;
use super::dialog::Picker;
use super::menus::{designing, gallery, general, opening, playing, saving, sharing};
use super::panes::Pane;
use super::scope::Scope;
use crate::studio::{Change, Layer, Marker, Question, Stride};

/// What a command does.
#[derive(Clone, Copy)]
pub enum Effect {
    /// Does something that cannot fail.
    Does(fn(&mut App)),
    /// Acts, given what was typed after its name.
    Acts(fn(&mut App, &str) -> Result<()>),
    /// Lists choices, which what is typed after its name narrows down.
    Offers(fn(&App) -> Result<Picker>),
}

/// One row of the table.
pub struct Spec {
    /// What the code calls it.
    pub command: Command,
    /// What the palette and the config file call it.
    pub name: &'static str,
    /// The heading that the help has it under.
    pub section: &'static str,
    /// Its default keys, with spaces between.
    pub keys: &'static str,
    /// When it applies.
    pub scope: Scope,
    /// What its button says.
    pub label: &'static str,
    /// What the help says.
    pub help: &'static str,
    /// What it does.
    pub effect: Effect,
}

impl Command {
    /// Its row of the table.
    pub fn spec(self) -> &'static Spec {
        &COMMANDS[self as usize]
    }
}

macro_rules! commands {
    ($($section:literal { $(
        $command:ident $name:literal $keys:literal $scope:ident $label:literal $help:literal
            => $kind:ident($effect:expr);
    )* })*) => {
        /// Something that the user can ask for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($(#[doc = $help] $command,)*)* }

        /// Every command, in the order of [`Command`].
        pub const COMMANDS: &[Spec] = &[$($(Spec {
            command: Command::$command,
            name: $name,
            section: $section,
            keys: $keys,
            scope: Scope::$scope,
            label: $label,
            help: $help,
            effect: Effect::$kind($effect),
        },)*)*];
    };
}

// Each row: name in code, name for users, keys, scope, button, help, effect.
commands! {
    "Getting about" {
        Left "left" "left" Anywhere "left" "Move the cursor left, or jump that way"
            => Acts(|app, _| app.steer(Direction::Left));
        Right "right" "right" Anywhere "right" "Move the cursor right, or jump that way"
            => Acts(|app, _| app.steer(Direction::Right));
        Up "up" "up" Anywhere "up" "Move the cursor up, or jump that way"
            => Acts(|app, _| app.steer(Direction::Up));
        Down "down" "down" Anywhere "down" "Move the cursor down, or jump that way"
            => Acts(|app, _| app.steer(Direction::Down));
        Touch "touch" "enter" Anywhere "pick up" "Pick up, put down or paint, as a click does"
            => Acts(|app, _| app.touch(None));
        Back "back" "esc" Anywhere "back" "Back out of whatever is going on"
            => Does(App::back);
        NextPane "next-pane" "tab" Anywhere "next pane" "Go to the next pane"
            => Does(|app| app.go(app.focus.beside(1)));
        PreviousPane "previous-pane" "shift-tab" Anywhere "last pane" "Go to the pane before"
            => Does(|app| app.go(app.focus.beside(-1)));
        BoardPane "board" "1" Anywhere "board" "Go to the Board pane"
            => Does(|app| app.go(Pane::Board));
        MovesPane "moves" "2" Anywhere "type moves" "Type or paste moves"
            => Does(|app| app.go(Pane::Moves));
        ClassPane "class" "3" Anywhere "class" "Show de Bruijn's class, chart and key pegs"
            => Does(|app| app.go(Pane::Class));
        CharoshPane "charosh" "4" Anywhere "flips" "Play Charosh's flips, or flip by hand"
            => Does(|app| app.go(Pane::Charosh));
        SolverPane "solver" "5" Anywhere "solver" "Show the solver in full, with any pagoda"
            => Does(|app| app.go(Pane::Solver));
        ReportPane "rate" "6" Anywhere "rate" "Rate the puzzle, again after each edit"
            => Does(|app| app.go(Pane::Report));
        ScrollDown "scroll-down" "pagedown" Anywhere "more" "Scroll the pane down"
            => Does(|app| app.scroll_pane(4));
        ScrollUp "scroll-up" "pageup" Anywhere "back" "Scroll the pane up"
            => Does(|app| app.scroll_pane(-4));
        Undo "undo" "u" Anywhere "undo" "Take back the last change"
            => Acts(|app, _| app.studio.undo());
        Redo "redo" "U ctrl-r" Anywhere "redo" "Make it again"
            => Acts(|app, _| app.studio.redo());
        Palette "commands" ":" Anywhere "commands" "Find and run any command"
            => Offers(general::palette);
        Help "help" "? f1" Anywhere "help" "List the commands and their keys"
            => Does(general::help);
        Tour "tour" "ctrl-t" Anywhere "tour" "Take the guided tour, or leave it"
            => Acts(|app, _| app.toggle_tour());
        NextLesson "next-lesson" "ctrl-n" Tour "next lesson" "Go on to the tour's next lesson"
            => Acts(|app, _| app.next_lesson());
        Theme "theme" "T" Anywhere "theme" "Choose a theme"
            => Offers(general::themes);
        Notation "notation" "N" Anywhere "notation" "Choose how holes are named"
            => Offers(general::notations);
        Quit "quit" "q ctrl-c" Anywhere "quit" "Leave the studio"
            => Acts(|app, _| saving::quit(app));
    }
    "Puzzles" {
        Open "open" "o ctrl-o" Anywhere "open" "Open a puzzle from the library, a file or an ID"
            => Offers(opening::library);
        New "new" "n" Anywhere "new" "Design a new puzzle"
            => Offers(opening::boards);
        Save "save" "ctrl-s" Anywhere "save" "Save the puzzle"
            => Acts(|app, path| saving::save(app, path, None));
        SaveAs "save-as" "S" Anywhere "save as" "Save it under another name"
            => Acts(|app, path| saving::save_as(app, path, None));
        About "about" "A" Anywhere "about" "Read its notes and credits"
            => Does(general::about);
        Details "details" "I" Anywhere "details" "Set its title, author, source and notes"
            => Does(saving::details);
        Generate "generate" "G" Anywhere "generate" "Generate puzzles for this board and goal"
            => Acts(|app, _| gallery::open(app));
        Import "import" "" Anywhere "import" "Import a drawn board or an ID; pasting one works too"
            => Acts(sharing::import_file);
        Export "export" "X" Anywhere "export" "Write a picture, a sheet, text or an ID to a file"
            => Offers(|app| sharing::formats(app, false));
        Copy "copy" "C" Anywhere "copy" "Copy one of those to the clipboard"
            => Offers(|app| sharing::formats(app, true));
    }
    "Playing" {
        Forward "forward" "]" Anywhere "step" "Go on one jump, or one flip"
            => Acts(|app, _| app.studio.step(Stride::Jump, true));
        Backward "backward" "[" Anywhere "back" "Go back one jump, or one flip"
            => Acts(|app, _| app.studio.step(Stride::Jump, false));
        NextMove "next-move" "}" Anywhere "move" "Go on one whole move"
            => Acts(|app, _| app.studio.step(Stride::Move, true));
        PreviousMove "previous-move" "{" Anywhere "move back" "Go back one whole move"
            => Acts(|app, _| app.studio.step(Stride::Move, false));
        First "first" "home <" Anywhere "first" "Go to the beginning"
            => Acts(|app, _| app.studio.step(Stride::All, false));
        Last "last" "end >" Anywhere "last" "Go to the end"
            => Acts(|app, _| app.studio.step(Stride::All, true));
        Autoplay "autoplay" "space" Play "play" "Play the moves or the flips, or pause"
            => Acts(|app, _| app.autoplay.toggle(&mut app.studio));
        Faster "faster" "+ =" Anywhere "faster" "Play faster"
            => Does(|app| app.change_speed(1));
        Slower "slower" "-" Anywhere "slower" "Play slower"
            => Does(|app| app.change_speed(-1));
        Restart "restart" "r" Play "restart" "Clear the moves"
            => Does(|app| app.studio.restart());
        SideLine "side-line" "v" Play "side line" "Switch to the next side line"
            => Acts(|app, _| app.studio.next_side_line());
        Solutions "solutions" "l" Play "solutions" "Load or remove a stored solution"
            => Offers(playing::solutions);
        Store "store" "k" Play "store" "Store the moves with the puzzle, under a title"
            => Acts(playing::store);
        Symmetry "symmetry" "y" Anywhere "symmetry" "Jump, step and paint in mirrored or turned groups"
            => Offers(playing::brushes);
        Recast "recast" "" Play "recast" "Reflect, rotate or reverse the solution"
            => Offers(playing::recastings);
        Reverse "reverse" "R" Play "reverse" "Unjump from the goal; again to turn the result forwards"
            => Acts(|app, _| app.toggle_reverse());
    }
    "Asking" {
        Solve "solve" "s" Anywhere "solution" "Put a solution in the Moves pane"
            => Acts(|app, _| app.studio.show_solution());
        Hint "hint" "h" Play "hint" "Show one good jump"
            => Acts(|app, _| app.hint());
        Coach "coach" "c" Play "coach" "Mark each jump as winning or losing, or stop"
            => Does(|app| app.studio.toggle_coach());
        Blunder "blunder" "w" Play "where did I go wrong?" "Go back to the jump that lost the game"
            => Acts(|app, _| app.ask(Question::Blunder));
        Deeper "deeper" "d" Anywhere "search deeper" "Search on, for up to ten minutes"
            => Acts(|app, _| app.search_deeper());
        Cancel "cancel" "x" Anywhere "stop" "Stop searching, and keep what was found"
            => Acts(|app, _| app.cancel());
        Verdict "verdict" "V" Anywhere "hide" "Hide or show the verdict"
            => Does(|app| app.hides_verdict ^= true);
        Terms "terms" "t" Anywhere "terms" "Show each hole's term in A, then in B, then neither"
            => Acts(|app, _| app.next_terms());
        Shortest "shortest" "F" Anywhere "fewest moves" "Find the fewest moves"
            => Acts(|app, _| app.ask(Question::Shortest));
        Quickest "quickest" "" Anywhere "quickest" "Find the fewest jumps to a stalemate"
            => Acts(|app, _| app.ask(Question::Quickest));
        Sweep "longest-sweep" "" Anywhere "longest-sweep" "Find the longest closing sweep"
            => Acts(|app, _| app.ask(Question::LongestSweep));
        Symmetric "symmetric" "Y" Anywhere "symmetric" "Find a solution played in symmetric groups"
            => Acts(|app, _| app.ask(Question::Symmetric));
        Count "count" "#" Anywhere "count" "Count the solutions and the positions"
            => Acts(|app, _| app.ask(Question::Count));
        Survey "survey" "M" Anywhere "survey" "Map the finishes of a full board with one vacancy"
            => Acts(|app, hole| app.ask(Question::Survey(app.hole(hole)?)));
        Endings "endings" "E" Anywhere "endings" "Mark where the start can really end"
            => Acts(|app, _| app.ask(Question::Endings));
        WhatIf "what-if" "W" Anywhere "what if" "Mark the edits that make it solvable, or unique"
            => Acts(|app, _| app.ask(Question::WhatIf));
        Apply "apply" "a" Map "apply" "Apply the chosen edit or finish"
            => Acts(|app, _| app.accept_offer());
        NextOffer "next-mark" "." Map "next" "Choose the next edit or finish"
            => Acts(|app, _| app.next_offer(1));
        PreviousOffer "previous-mark" "," Map "previous" "Choose the one before"
            => Acts(|app, _| app.next_offer(-1));
    }
    "Editing" {
        EditStart "edit" "e" Anywhere "edit" "Edit the start, or stop"
            => Does(|app| app.edit(Layer::Start));
        EditGoal "edit-goal" "g" Anywhere "goal" "Edit the goal, or stop"
            => Does(|app| app.edit(Layer::Goal));
        EditShape "edit-board" "b" Anywhere "board" "Edit the board's holes, or stop"
            => Does(|app| app.edit(Layer::Shape));
        Toggle "toggle" "space" Edit "toggle" "Put in or take out a peg or a hole"
            => Acts(|app, _| app.touch(None));
        Fill "fill" "f" Edit "fill" "Fill every hole"
            => Acts(|app, _| app.studio.apply(Change::Fill));
        Clear "clear" "c" Edit "clear" "Empty every hole"
            => Acts(|app, _| app.studio.apply(Change::Clear));
        Invert "invert" "i" Edit "invert" "Swap pegs and empty holes"
            => Acts(|app, _| app.studio.apply(Change::Invert));
        Rotate "rotate" "r" Edit "rotate" "Turn clockwise"
            => Acts(|app, _| app.studio.apply(Change::Rotate));
        Reflect "reflect" "m" Edit "mirror" "Swap left and right"
            => Acts(|app, _| app.studio.apply(Change::Reflect));
        ShiftLeft "shift-left" "H shift-left" Edit "left" "Shift everything left"
            => Acts(|app, _| app.studio.apply(Change::Shift(-1, 0)));
        ShiftDown "shift-down" "J shift-down" Edit "down" "Shift everything down"
            => Acts(|app, _| app.studio.apply(Change::Shift(0, 1)));
        ShiftUp "shift-up" "K shift-up" Edit "up" "Shift everything up"
            => Acts(|app, _| app.studio.apply(Change::Shift(0, -1)));
        ShiftRight "shift-right" "L shift-right" Edit "right" "Shift everything right"
            => Acts(|app, _| app.studio.apply(Change::Shift(1, 0)));
        StartHere "start-here" "" Play "start-here" "Make the position on the board the start"
            => Does(|app| app.studio.take_position(Layer::Start));
        GoalHere "goal-here" "" Play "goal-here" "Make the position on the board the goal"
            => Does(|app| app.studio.take_position(Layer::Goal));
        AnyVacancy "any-vacancy" "v" Edit "any vacancy" "Let the player choose the vacancy, or stop"
            => Does(|app| app.studio.toggle_any_vacancy());
        GoalKind "goal" "k" Edit "kind of goal" "Aim for a figure, some survivors or a stalemate"
            => Offers(designing::goals);
        Watch "watch" "w" Edit "watch" "Put the peg at the cursor on the watch, or take it off"
            => Acts(|app, hole| app.studio.toggle_marker(Marker::Watch, app.hole(hole)?));
        Dead "dead" "D" Edit "dead" "Make that peg the dead ball, or an ordinary one"
            => Acts(|app, hole| app.studio.toggle_marker(Marker::Dead, app.hole(hole)?));
        Rules "rules" "R" Edit "rules" "Set Bergholt's rules: watch, dead ball, sweep, moves"
            => Does(designing::rules);
        Grid "grid" "p" Grid "lines" "Choose square, diagonal or triangular lines, or a graph"
            => Offers(designing::grids);
        Trim "trim" "z" Grid "trim" "Shrink the frame to the holes"
            => Acts(|app, _| app.studio.trim());
        Line "line" "l" Graph "line" "Draw a line or a loop, from the hole at the cursor"
            => Acts(|app, hole| app.draw_line(hole));
        RemoveHole "remove-hole" "z delete backspace" Graph "remove hole" "Remove the hole at the cursor"
            => Acts(|app, hole| app.studio.remove_hole(app.hole(hole)?));
        RemoveLine "remove-line" "Z" Graph "remove line" "Remove a line or a loop"
            => Offers(designing::lines);
    }
}
