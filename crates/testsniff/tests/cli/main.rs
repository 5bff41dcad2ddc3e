//! The program as its users run it: files in a temporary folder, arguments in, output and a status out.

mod baseline;
mod build_info;
mod changed_since;
mod commands;
mod configuration;
mod files;
mod fixes;
mod history;
mod languages;
mod lists;
mod output;
mod projects;
mod refactoring;
mod sandbox;
mod scripts;
mod server;
mod suppression;
mod tables;
