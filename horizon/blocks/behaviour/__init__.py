"""What blocks do, as one table: a row for each game class, and a column for each question.

`column` is the mechanism. Each question has a module with its `Column` and the functions that ask
it, such as `survival`, and a folder with a file for each family of blocks, such as
`survival_rules`. A family's file holds its rules and the rows that bind them to game classes.
"""
