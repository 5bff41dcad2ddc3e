mod code_hosts;
mod every_format;
mod fingerprints;
mod manual;
mod samples;
mod sarif;
mod tables;
mod text;
