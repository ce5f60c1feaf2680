- id: taintvet
  name: taintvet
  description: Find untrusted data that reaches a privileged operation
  entry: taintvet
  language: golang
  # A flow can start in a file that the commit does not touch, so the whole module is checked.
  pass_filenames: false
  files: (\.go|(^|/)go\.(mod|work)|(^|/)\.taintvet(\.ya?ml|-baseline\.json))$
