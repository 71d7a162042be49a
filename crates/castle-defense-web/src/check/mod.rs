//! A check, one step at a time. Each step runs the engine until it has a question for the page or a
//! report. `web/src/check/session.ts` is the other side.

mod host;
mod long;
mod report;
mod runs;

use std::cell::RefCell;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use castle_defense_tutor::host::{Stop, ToolFault};
use castle_defense_tutor::judge::{self, Options};
use castle_defense_tutor::language::Language;
use castle_defense_tutor::source::Source;
use castle_defense_tutor::submission::Submission;
use castle_defense_tutor::verdict::Plan;
use serde_json::{Value, json};

use crate::wire::{self, Check, Refusal, Request, Step};
use host::Browser;
use runs::Lacks;

/// How many times the judge's time a program gets, on a device as fast as the judge.
const SLOWNESS: u32 = 2;
/// The command's, so that both find the same boards.
const SEED: u64 = 1;
const PASTED: &str = "Main";
const FIX_TIME: Duration = Duration::from_secs(60);

thread_local! {
    static RUNNING: RefCell<Option<Pin<Box<dyn Future<Output = Step>>>>> = RefCell::default();
}

pub fn respond(request: Request) -> Value {
    match request {
        Request::Open { name, bytes } => {
            let text = Source::new(&name, &bytes).ok().map(|source| source.text);
            return json!(text.filter(|text| !text.contains('\0')));
        }
        Request::Recognise { name, runtime, text } => {
            return json!(recognise(&name, &runtime, &text).map(describe));
        }
        Request::Check(request) => RUNNING.set(Some(Box::pin(check(request)))),
        Request::Answer { answer } => host::give(answer),
    }
    let mut running = RUNNING.take().expect("an answer follows a question");
    match running.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(end) => json!(end),
        Poll::Pending => {
            RUNNING.set(Some(running));
            json!(Step::Question(host::take_question()))
        }
    }
}

fn recognise(name: &str, runtime: &str, text: &str) -> Option<&'static Language> {
    Language::named(runtime).or(Language::of_file(name)).or_else(|| Language::of_text(text))
}

fn describe(language: &Language) -> wire::Language {
    let extension = language.file.rsplit('.').next().unwrap_or_default();
    wire::Language {
        id: language.id,
        title: language.title,
        extension,
        runtime: host::runtime(language),
    }
}

async fn check(request: Check) -> Step {
    let language = recognise(&request.name, &request.runtime, &request.text);
    let language = language.expect("the page has recognised it");
    // Pasted text has no file, and so no extension for the report to claim.
    let name = if request.name.is_empty() { PASTED } else { &request.name };
    let saved = request.bytes.and_then(|bytes| Source::new(name, &bytes).ok());
    // An edited notebook is plain code, whatever its name says.
    let typed = || Source::new("", request.text.as_bytes()).ok();
    let source = saved.or_else(typed).expect("only a notebook can be unreadable");
    let mut submission = Submission::new(Source { name: name.to_owned(), ..source }, language);
    submission.is_guessed = recognise(&request.name, &request.runtime, "").is_none();
    let slowness = SLOWNESS * request.slowness;
    let options = Options {
        time_limit: Some(language.limits.time * slowness),
        previous: request.previous.and_then(|text| text.parse().ok()),
        fix: request.fix.then_some(FIX_TIME),
        plan: Plan { seed: SEED, ..Plan::default() },
        ..Options::default()
    };
    let refusal = |key, values: &[(&str, &str)]| {
        let values = values.iter().map(|&(name, value)| (name.to_owned(), value.to_owned()));
        Step::Refusal(Refusal { key, values: values.collect() })
    };
    match judge::check(&Browser::new(slowness), name, submission, &options).await {
        Ok(report) => Step::Report(Box::new(report::for_page(&report, language))),
        Err(Stop::Host(error)) => match error.downcast::<Lacks>() {
            Ok(lacks) => refusal("page-lacks", &[("what", &lacks.0)]),
            Err(_) => refusal("page-broken", &[("error", "an answer does not fit its question")]),
        },
        Err(Stop::Tools(ToolFault::Broken { output, .. })) => {
            refusal("page-broken", &[("error", &output)])
        }
        Err(Stop::Tools(ToolFault::Missing { tool, .. })) => {
            refusal("page-lacks", &[("what", tool)])
        }
        Err(Stop::Cancelled) => refusal("page-stopped", &[]),
    }
}
