//! Reloads a level file whenever it is saved.

use std::{path::PathBuf, time::Duration};

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use rules::level::{Built, Level};

use crate::{
    host,
    plugins::{
        levels::{Driver, Launch, LevelId, Opening, Request, Session, Start, level_is_up},
        tools::Finding,
        worlds,
    },
    resources::{Menu, Notices},
    systems::Step,
};

const POLL: Duration = Duration::from_millis(200);

/// The level file. Its contents are polled: that sees every way in which an editor can save, and is cheap.
#[derive(Resource)]
struct WatchedFile {
    path: PathBuf,
    contents: Result<Vec<u8>, String>,
    /// The last good version, and what `check` says of the latest.
    level: Built,
    verdict: Result<String, String>,
}

pub fn add(app: &mut App, launch: &Launch) {
    if let (Some(path), Some(Request::Open { level: LevelId::Carried(level), .. })) =
        (&launch.watch, &launch.request)
    {
        let (contents, verdict) = (host::read_file(path), judge(level));
        app.insert_resource(WatchedFile {
            path: path.clone(),
            contents,
            level: level.clone(),
            verdict,
        })
        .add_systems(
            Update,
            reload_when_saved.before(Step::Answer).run_if(on_real_timer(POLL)).run_if(level_is_up),
        );
    }
}

fn judge(level: &Built) -> Result<String, String> {
    let Finding { text, faults, .. } = (worlds::tools(level.world()).check)(level, false);
    if faults.is_empty() { Ok(text) } else { Err(format!("{text}\n{}", faults.join("\n"))) }
}

fn reload_when_saved(
    mut commands: Commands,
    mut watched: ResMut<WatchedFile>,
    session: Res<Session>,
    menu: Res<State<Menu>>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    if session.built != watched.level {
        notices.verdict = None;
        return;
    }
    let contents = host::read_file(&watched.path);
    if contents != watched.contents {
        let edited = |bytes| {
            let level = Level::read(bytes).map_err(|error| error.to_string())?;
            level.edit_of(&watched.level).build().map_err(|error| error.to_string())
        };
        match contents.as_deref().map_err(Clone::clone).and_then(edited) {
            Ok(level) => {
                let mut opening =
                    Opening::new(LevelId::Carried(level.clone()), session.boat, Driver::Player);
                opening.start = Start::Edited;
                commands.insert_resource(opening);
                // These pages show a run or a world that the edit may replace.
                if matches!(**menu, Menu::Results | Menu::OfWorld(_)) {
                    requests.write(Request::Show(Menu::Pause));
                }
                (watched.verdict, watched.level) = (judge(&level), level);
            }
            Err(fault) => watched.verdict = Err(format!("Not reloaded: {fault}")),
        }
        watched.contents = contents;
    }
    notices.verdict = Some(watched.verdict.clone());
}
