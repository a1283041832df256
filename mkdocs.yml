site_name: cna_math
theme:
  name: readthedocs
  highlightjs: false
strict: true
validation:
  omitted_files: warn
  anchors: warn
hooks: [scripts/api_reference.py]
nav:
  - index.md
  - porting.md
  - rounding.md
  - surprises.md
  - checking.md
  - formats.md
  - arrays.md
  - speed.md
  - conventions.md
  - serialization.md
  - native.md
  - evidence.md
  - stability.md
  - contributing.md
