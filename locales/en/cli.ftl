### The command line: `npx hansu`.

cli-usage = Usage:
cli-unknown-command = There is no command "{ $name }".
cli-unknown-option = There is no option "{ $option }" here.
cli-no-value = The option --{ $option } needs a value.
cli-extra-word = "{ $word }" is one argument too many.
cli-missing-word = An argument is missing.
