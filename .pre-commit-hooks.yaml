# The package needs no build and has no dependencies, so the hooks run its bundle as it is, with the Node on the PATH.
- id: injection-filter
  name: Find leaked model tokens
  description: Fails if the staged changes add leaked protocol tokens, spam or other debris, or lose code behind a placeholder.
  entry: lib/cli.js scan --staged
  language: script
  pass_filenames: false
  stages: [commit, merge-commit]

- id: injection-filter-fix
  name: Remove leaked model tokens
  description: Removes debris from the given files where exactly one repair is right, and lists the rest.
  entry: lib/cli.js scan --fix
  language: script
  types: [file]
