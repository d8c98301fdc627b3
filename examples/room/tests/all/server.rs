//! The program, on a port and in a folder of its own.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

pub(crate) struct Server {
    pub(crate) process: Child,
    /// Such as `127.0.0.1:8054`.
    pub(crate) address: String,
    pub(crate) folder: TempDir,
}

pub(crate) fn command(folder: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paizhuo-room"));
    command
        .args(["--listen", "127.0.0.1:0", "--data"])
        .arg(folder)
        .args(flags);
    command
}

fn launch(folder: &Path, flags: &[&str]) -> (Child, String) {
    let mut process = command(folder, flags)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.as_mut().unwrap())
        .read_line(&mut line)
        .unwrap();
    let address = line.strip_prefix("http://").expect("it prints its address");
    (process, address.trim_end().trim_end_matches('/').to_owned())
}

impl Server {
    pub(crate) fn start(flags: &[&str]) -> Server {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let (process, address) = launch(folder.path(), flags);
        Server {
            process,
            address,
            folder,
        }
    }

    /// `kill -9`.
    pub(crate) fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub(crate) fn restart(&mut self) {
        self.kill();
        (self.process, self.address) = launch(self.folder.path(), &[]);
    }

    pub(crate) fn journal(&self, room: &str, game: &str) -> PathBuf {
        self.folder.path().join(format!("{room}.{game}.jsonl"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
