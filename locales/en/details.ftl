### Editing a game's name, tags and result.

details-name = Name
details-event = Event
details-date = Date
details-result = Result
details-no-result = No result
details-add-tag = Add another tag
details-tag-name = The tag's name, such as Round
details-add = Add
details-bad-tag = A tag's name starts with a letter, and has only letters, digits and _.
details-own-tag = { $tag } is written from the game itself.
details-known-tag = { $tag } is already above.
