#include "cli/shells.h"

#include <stddef.h>

/* The line is split by hand, since bash splits it at each = and leaves the quotes in. */
static const char BASH[] =
    "_pixloom() {\n"
    "    local line=${COMP_LINE:0:COMP_POINT} words=() word= quote= char at candidate lead=\n"
    "    for ((at = 0; at < ${#line}; at++)); do\n"
    "        char=${line:at:1}\n"
    "        case $quote$char in\n"
    "        \"''\" | '\"\"') quote= ;;\n"
    "        \"'\" | '\"') quote=$char ;;\n"
    "        '\\') word+=${line:at+1:1} at=$((at + 1)) ;;\n"
    "        ' ') [[ $word ]] && words+=(\"$word\"); word= ;;\n"
    "        *) word+=$char ;;\n"
    "        esac\n"
    "    done\n"
    "    [[ $word == *=* && $COMP_WORDBREAKS == *=* && $2 != *=* ]] && lead=${word%=*}=\n"
    "    COMPREPLY=()\n"
    "    while IFS= read -r candidate; do\n"
    "        if [[ $candidate == " FILES_TOO " ]]; then\n"
    "            compopt -o filenames 2>/dev/null\n"
    "            while IFS= read -r candidate; do\n"
    "                COMPREPLY+=(\"$candidate\")\n"
    "            done < <(compgen -f -- \"${word##*=}\")\n"
    "        else\n"
    "            [[ $candidate == *[=.] ]] && compopt -o nospace 2>/dev/null\n"
    "            [[ $candidate == *' '* ]] && compopt -o filenames 2>/dev/null\n"
    "            COMPREPLY+=(\"${candidate#\"$lead\"}\")\n"
    "        fi\n"
    "    done < <(\"$1\" completions words -- \"${words[@]:1}\" \"$word\" 2>/dev/null)\n"
    "}\n"
    "complete -F _pixloom pixloom\n";

static const char ZSH[] =
    "#compdef pixloom\n"
    "_pixloom() {\n"
    "    local -a found\n"
    "    found=(${(f)\"$($words[1] completions words -- \"${(@Q)words[2,CURRENT-1]}\" "
    "\"${(Q)PREFIX}\" 2>/dev/null)\"})\n"
    "    compadd -S '' -- ${(M)found:#*[=.]}\n"
    "    compadd -- ${${found:#*[=.]}:#" FILES_TOO "}\n"
    "    if (( $found[(I)" FILES_TOO "] )); then\n"
    "        compset -P '*='\n"
    "        _files\n"
    "    fi\n"
    "}\n"
    "if [[ $funcstack[1] == _pixloom ]]; then _pixloom \"$@\"; else compdef _pixloom pixloom; fi\n";

/* fish completes files, also after an =, for a command that it does not know. */
static const char FISH[] =
    "function __pixloom_complete\n"
    "    set -l words (commandline -opc)\n"
    "    set -l typed (commandline -ct)\n"
    "    set -l word (string unescape -- \"$typed\")\n"
    "    for candidate in ($words[1] completions words -- $words[2..] \"$word\" 2>/dev/null)\n"
    "        if test \"$candidate\" = " FILES_TOO "\n"
    "            complete -C \"__pixloom_files $typed\"\n"
    "        else\n"
    "            printf '%s\\n' $candidate\n"
    "        end\n"
    "    end\n"
    "end\n"
    "complete -c pixloom -f -a '(__pixloom_complete)'\n";

/* PowerShell reads a,b as a list and replaces only its last item. Before version 7.3 it drops an
 * empty argument, so every version is held to that rule and given a pair of quotes instead. */
static const char POWERSHELL[] =
    "Register-ArgumentCompleter -Native -CommandName pixloom, pixloom.exe -ScriptBlock {\n"
    "    param($typed, $command, $cursor)\n"
    "    $words = @(); $word = ''; $kept = ''\n"
    "    foreach ($part in $command.CommandElements) {\n"
    "        $plain = $part.Value -is [string]\n"
    "        $text = if ($plain) { $part.Value } else { $part.Extent.Text }\n"
    "        if ($part.Extent.EndOffset -lt $cursor) {\n"
    "            $words += $text\n"
    "        } elseif ($part.Extent.StartOffset -lt $cursor) {\n"
    "            $word = $text\n"
    "            if (!$plain) { $kept = $word -replace '[^,]*$' }\n"
    "        }\n"
    "    }\n"
    "    $PSNativeCommandArgumentPassing = 'Legacy'\n"
    "    $rest = @($words | Select-Object -Skip 1) + $word -replace '^$', '\"\"'\n"
    "    & $words[0] completions words '--' @rest 2>$null | ForEach-Object {\n"
    "        if ($_ -ne '" FILES_TOO "') { return $_ }\n"
    "        $null = $word -match '^(.*=)?(.*[/\\\\])?(.*)$'\n"
    "        $lead, $folder, $start = $Matches[1, 2, 3]\n"
    "        Get-ChildItem -LiteralPath \"$folder.\" -ErrorAction Ignore |\n"
    "            Where-Object { $_.Name.StartsWith($start, 'OrdinalIgnoreCase') } |\n"
    "            ForEach-Object { \"$lead$folder$($_.Name)$(if ($_.PSIsContainer) { '/' })\" }\n"
    "    } | Where-Object { $_ } | ForEach-Object {\n"
    "        $text = $_.Substring($kept.Length)\n"
    "        if ($text -match '[^\\w=./\\\\:~+-]') { $text = \"'$($text -replace \"'\", \"''\")'\" "
    "}\n"
    "        [Management.Automation.CompletionResult]::new($text, $_, 'ParameterValue', $_)\n"
    "    }\n"
    "}\n";

const char *const shell_names[] = {"bash", "zsh", "fish", "powershell", NULL};
const char *const shell_scripts[] = {BASH, ZSH, FISH, POWERSHELL};
