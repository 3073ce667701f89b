#!/bin/sh
# Docker restarts on any exit code, but 78 means a setting that only a person can mend. The
# container then stays up and unhealthy, with the cause in its log, and Discord is left alone.
[ "$1" = start ] || exec slidewise "$@"

slidewise "$@" &
bot=$!
trap 'kill $bot; wait $bot; exit $?' TERM INT
wait $bot
code=$?
[ $code -eq 78 ] || exit $code
exec sleep infinity
