- id: testsniff
  name: testsniff
  description: Finds test smells in the Java files of a commit
  entry: testsniff check
  # pre-commit's `rust` language cannot install from a Cargo workspace; the wheel holds the same binary.
  language: python
  types: [java]
  # One run uses all cores and indexes the project once.
  require_serial: true
