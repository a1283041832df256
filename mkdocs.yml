site_name: cna_math
theme:
  name: readthedocs
  highlightjs: false
  navigation_depth: 3
strict: true
validation:
  omitted_files: warn
  anchors: warn
exclude_docs: reference/templates/
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
plugins:
  - search
  - mkdocstrings:
      custom_templates: docs/reference/templates
      handlers:
        python:
          paths: [.]
          options:
            extensions: [scripts/generate/plain_signatures.py]
            allow_inspection: false
            filters: ["!^_", "^__(init|r?add|r?sub|r?mul|r?truediv|neg)__$"]
            inherited_members: true
            line_length: 88
            members_order: [__all__, source]
            separate_signature: true
            show_attribute_values: false
            show_bases: false
            show_if_no_docstring: true
            show_labels: false
            show_root_full_path: false
            show_root_heading: true
            show_root_toc_entry: false
            show_signature_annotations: true
            show_source: false
            signature_crossrefs: true
nav:
  - index.md
  - Computing:
      - values.md
      - arrays.md
      - native.md
      - speed.md
      - data.md
  - Porting a game:
      - porting.md
      - compiling.md
      - game-rules.md
      - traces.md
      - runtime.md
  - Checking answers:
      - checking.md
      - formats.md
      - accuracy.md
  - The project:
      - evidence.md
      - stability.md
      - contributing.md
      - architecture.md
  - API reference:
      - reference/index.md
      - reference/vectors.md
      - reference/matrices.md
      - reference/shapes.md
      - reference/color.md
      - reference/curves.md
      - reference/helpers.md
      - reference/packed_vector.md
      - reference/clr.md
      - reference/batch.md
      - reference/sync.md
      - reference/conformance.md
      - reference/conventions.md
      - reference/serialization.md
