"""YAML files as values that remember their place, checked against a schema, and diagnostics."""

from wkrules.documents.disk import DISK, UnsavedFiles
from wkrules.documents.display import excerpt, printable, quoted
from wkrules.documents.file_sets import CopiedFiles, FileSet
from wkrules.documents.files import read_source, real_path, write_whole
from wkrules.documents.names import did_you_mean, fold, suggest
from wkrules.documents.places import Place, Source
from wkrules.documents.problems import InvalidFile, Problem, Problems, refusal
from wkrules.documents.reader import read_document, top_keys
from wkrules.documents.typography import plain_code
from wkrules.documents.values import Items, Table, Text
