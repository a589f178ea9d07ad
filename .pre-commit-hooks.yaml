# The package needs no build and has no dependencies, so the hooks run its bundle as it is, with the Node on the PATH.
# The stages have their older names, as pre-commit before 3.2, such as Debian 12's, knows no others.
- id: injection-filter
  name: Find leaked model tokens
  description: Fails if a file holds leaked protocol tokens, spam or other debris, or has lost code behind a placeholder.
  entry: lib/cli.js scan
  args: [--]
  language: script
  stages: [commit, merge-commit, push, manual]
  require_serial: true

- id: injection-filter-staged
  name: Find newly leaked model tokens
  description: The same for only what the staged changes add, so that old findings do not stop a commit.
  entry: lib/cli.js scan --staged
  language: script
  stages: [commit, merge-commit, manual]
  pass_filenames: false

- id: injection-filter-fix
  name: Remove leaked model tokens
  description: Removes debris where exactly one repair is right, and lists the rest.
  entry: lib/cli.js scan --fix
  args: [--]
  language: script
  stages: [commit, merge-commit, manual]
  require_serial: true

- id: injection-filter-message
  name: Find leaked model tokens in the commit message
  description: Fails if the message holds leaked protocol tokens, spam or other debris. It never rewrites it.
  entry: lib/cli.js scan --message
  language: script
  stages: [commit-msg]
