//! Builds the URLs of a small REST client from run-time values. Requests are printed, not sent.

use urlenc::{Error, format_url};

struct Client {
    base: String,
}

#[derive(Default)]
struct Filter<'a> {
    state: Option<&'a str>,
    labels: &'a [&'a str],
    page: Option<u32>,
}

impl Client {
    fn build_issues_url(&self, repo: &str, filter: &Filter) -> Result<String, Error> {
        let Filter {
            state,
            labels,
            page,
        } = filter;
        format_url!(
            "{}/repos/{repo:path}/issues?state={state}&label={labels:any}&page={page}",
            self.base
        )
    }

    fn build_file_url(&self, repo: &str, path: &str, branch: &str) -> Result<String, Error> {
        format_url!(
            "{}/repos/{repo:path}/files/{path:path}?ref={branch}",
            self.base
        )
    }
}

fn main() {
    let client = Client {
        base: "https://api.example.com/v1/".to_owned(),
    };
    let filter = Filter {
        labels: &["c++", "good first issue"],
        page: Some(2),
        ..Filter::default()
    };
    let requests = [
        client.build_issues_url("team/app", &Filter::default()),
        client.build_issues_url("team/app", &filter),
        client.build_file_url("team/app", "docs/read me.md", "fix/#12"),
        client.build_file_url("team/app", "../../admin", "main"),
    ];
    for request in requests {
        match request {
            Ok(url) => println!("GET {url}"),
            Err(error) => println!("rejected: {error}"),
        }
    }
}
