//! Tests that a value stays inside its component after a third-party consumer decodes the URL.

use std::fs;
use std::path::{Path, PathBuf};

use data_url::DataUrl;
use sqlx::{Connection, Executor, SqliteConnection};
use urlenc::format_url;

/// Returns each concatenation of two of `parts`.
fn concatenate_pairs(parts: &[&str]) -> Vec<String> {
    let pairs = parts
        .iter()
        .flat_map(|first| parts.iter().map(move |second| format!("{first}{second}")));
    pairs.collect()
}

/// Returns the files under `directory`, at any depth.
fn list_files(directory: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                list_files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// Opens `url` with sqlx, then deletes the files created under `root` and returns their paths.
async fn create_database(url: &str, root: &Path) -> Vec<PathBuf> {
    // Opening fails if the path is a directory, or if its parent directory does not exist.
    if let Ok(mut connection) = SqliteConnection::connect(url).await {
        connection
            .execute("pragma synchronous = off; create table t (n)")
            .await
            .unwrap();
        connection.close().await.unwrap();
    }
    let files = list_files(root);
    files.iter().for_each(|file| fs::remove_file(file).unwrap());
    files
}

#[tokio::test]
async fn sqlx_creates_database_in_literal_directory() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("containment");
    // `data` is four levels deep, so a file stays inside `root` even if a value causes a path
    // traversal out of `tenants`.
    let data = root.join("a/b/c/data");
    let tenants = data.join("tenants");
    for directory in [tenants.join("eu"), data.join("admin")] {
        fs::create_dir_all(directory).unwrap();
    }
    let data_text = data.to_str().unwrap();
    let base = format_url!("sqlite:{data_text:path}/tenants").unwrap();

    // Negative control: with percent-encoding alone, the value in `unchecked` causes a path
    // traversal.
    let unchecked = format!("{base}/..%2Fadmin%2Fusers.db?mode=rwc");
    assert_eq!(
        create_database(&unchecked, &root).await,
        [data.join("admin/users.db")]
    );

    let parts = [
        "",
        "a b",
        ".",
        "..",
        "/",
        "\\",
        "eu/",
        "../",
        "/admin/users",
        "%2F",
        "%2e",
        "?#",
    ];
    let mut created_count = 0;
    for value in concatenate_pairs(&parts) {
        for (url, relative_path) in [
            (
                format_url!("{base}/{value}.db?mode=rwc"),
                format!("{value}.db"),
            ),
            (format_url!("{base}/{value}?mode=rwc"), value.clone()),
            (
                format_url!("{base}/{value:text}.db?mode=rwc"),
                format!("{value}.db"),
            ),
            (
                format_url!("{base}/.{value:text}?mode=rwc"),
                format!(".{value}"),
            ),
            (
                format_url!("{base}/{value:path}.db?mode=rwc"),
                format!("{value}.db"),
            ),
            (
                format_url!("{base}/{:segments}?mode=rwc", [&value, "a.db"]),
                format!("{value}/a.db"),
            ),
            (
                format_url!("sqlite://{data_text:text}/tenants/{value:text}/a.db?mode=rwc"),
                format!("{value}/a.db"),
            ),
        ] {
            let Ok(url) = url else { continue };
            // `Path` equality ignores `.` and repeated slashes, but does not resolve `..`.
            let expected = PathBuf::from(format!("{}/{relative_path}", tenants.display()));
            for file in create_database(&url, &root).await {
                assert!(file.starts_with(&tenants), "{url} created {file:?}");
                assert_eq!(file, expected, "{url}");
                created_count += 1;
            }
        }
    }
    assert!(
        created_count > 300,
        "only {created_count} databases were created"
    );
}

#[test]
fn data_url_loads_every_accepted_result() {
    let parts = [
        "", "Q", "QQ", "QUJD", "=", "+/", " \n", "-_", ",", "%3D", "?v=1", "#",
    ];
    let mut loaded_count = 0;
    for value in concatenate_pairs(&parts) {
        let mut urls = vec![
            format_url!("data:;base64,{value}"),
            format_url!("data:;base64,{value}Q"),
            format_url!("data:;base64,{value}{value:path}"),
            format_url!("data:{},{value}", "a/b;base64"),
            format_url!("data:;base64,{value:base64}"),
        ];
        for base in [
            "data:;base64,",
            "data:;base64,QQ==",
            "data:;base64,QUJD",
            "data:,a",
        ] {
            urls.extend([
                format_url!("{base}{value:text}"),
                format_url!("{base}/{value:path}"),
                format_url!("{base}/{:comma}", [&value, &value]),
                format_url!("{base}.{value}"),
            ]);
            assert!(format_url!("{base}?v={value}").is_err(), "{base}");
        }
        for url in urls.into_iter().flatten() {
            let (_, fragment) = DataUrl::process(&url).unwrap().decode_to_vec().expect(&url);
            assert!(fragment.is_none(), "{url}");
            loaded_count += 1;
        }
    }
    assert!(loaded_count > 900, "only {loaded_count} URLs were accepted");
}
