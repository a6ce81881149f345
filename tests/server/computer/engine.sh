# A Gomocup engine for tests: sh engine.sh MANNER FOLDER. It notes its id and all that it is told.
cd "$2" || exit
echo $$ >> ids
env > variables
while read -r line; do
  echo "$line" >> heard
  case "$1 $line" in
    "refuses START"*) echo "ERROR not that size" ;;
    "obeys START"*) printf 'OK - ready\r' ;;
    *" START"*) echo OK ;;
    "crashes DONE"*) exit 1 ;;
    "hangs DONE"*) sleep 100 & echo $! >> ids; wait ;;
    "floods DONE"*) yes "MESSAGE still thinking" ;;
    "cheats DONE"*) echo 4,4 ;;
    "strays DONE"*) echo 9,-1 ;;
    "obeys DONE"*)
      until [ -s move ]; do [ -d "$2" ] || exit; sleep 0.02; done
      printf 'MESSAGE depth 1, 2 nodes\r\nDEBUG 7,7\r\n%s\r\n' "$(cat move)" ;;
  esac
done
