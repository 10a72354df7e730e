# acc-rewrite works in parallel by itself, and a header must be seen with the sources that include
# it, so the files are not split over several processes.
- id: acc-rewrite
  name: acc-rewrite
  description: Fails on direct CUDA use in C, C++ and CUDA files.
  entry: hooks/run-acc-rewrite
  language: script
  files: |
    (?ix) \.(c|cc|cp|cpp|cxx|c\+\+|cppm|ixx|cu|h|hh|hpp|hxx|h\+\+|cuh|cuhpp|inl|inc|ipp|tpp|tcc|txx|cuinl)
    (\.(in|cmake|cmakein|template|tmpl|tpl|j2|jinja|jinja2))?$
  require_serial: true
- id: acc-rewrite-torch
  name: acc-rewrite (torch)
  description: Fails on torch.cuda and its kin in Python files.
  entry: hooks/run-acc-rewrite --policy torch
  language: script
  files: \.pyi?$
  require_serial: true
