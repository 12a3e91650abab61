"""The steps that `setup.py` takes between mypyc and the C compiler."""
