#!/bin/sh
# Puts Escarmouche in this user's menu, and opens .escarmouche files with it. The folder stays where it is.
set -eu

here=$(CDPATH= cd -- "$(dirname -- "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/escarmouche.desktop
type=$data/mime/packages/escarmouche.xml
icon=$data/icons/hicolor/scalable/apps/escarmouche.svg

case $* in
"")
    if [ ! -x "$here/escarmouche" ]; then
        echo "There is no escarmouche program in $here. Run this script from the built folder." >&2
        exit 1
    fi
    case $here in *%*)
        echo "Desktops cannot start a program whose path holds a %. Move $here, then try again." >&2
        exit 1
    esac
    mkdir -p "${entry%/*}" "${type%/*}" "${icon%/*}"
    cp "$here/desktop/escarmouche.xml" "$type"
    cp "$here/desktop/escarmouche.svg" "$icon"
    # Exec is unescaped twice: as a quoted argument, and as a string.
    program=$(printf '%s' "$here/escarmouche" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g')
    { cat "$here/desktop/escarmouche.desktop.in"; printf 'Exec="%s" %%f\n' "$program"; } >"$entry"
    done="Escarmouche is in your menu. Run this again if you move $here."
    ;;
--uninstall)
    rm -f "$entry" "$type" "$icon"
    done="Escarmouche has left your menu. Your campaigns and settings are kept, and you may delete $here."
    ;;
*)
    echo "usage: install.sh [--uninstall]" >&2
    exit 2
    ;;
esac

refresh() {
    if ! command -v "$1" >/dev/null; then
        echo "$1 is missing, so a double click may not open campaigns." >&2
    elif [ -d "$2" ]; then
        "$1" "$2"
    fi
}
refresh update-mime-database "$data/mime"
refresh update-desktop-database "$data/applications"
touch -c "$data/icons/hicolor" # marks the icon cache as stale
echo "$done"
