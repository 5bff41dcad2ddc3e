- id: testsniff
  name: testsniff
  description: Finds test smells in the Java and Kotlin files of a commit
  entry: testsniff check
  # pre-commit's `rust` language cannot install from a Cargo workspace; the wheel holds the same binary.
  language: python
  files: \.(java|kt)$
  # One run uses all cores and indexes the project once.
  require_serial: true
