# Writes a program's man page and its completions for bash, zsh and fish from its --help, so that its
# options are listed in one place only.
#
#   cmake -DPROGRAM=path -DFOLDER=folder -DVERSION=version -P WriteManuals.cmake
cmake_minimum_required(VERSION 3.25)
cmake_path(GET PROGRAM FILENAME name)
execute_process(COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C ACC_BACKEND=cpu ACC_CUDA_PATH=none
  "${PROGRAM}" --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)

function(to_roff text result)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  set(${result} "\\&${text}" PARENT_SCOPE)
endfunction()

# Adds an option to `options`, `bash_cases`, `zsh` and `fish`. `spelling` is such as "-j, --jobs=N",
# "--format=text|json" or "--exec COMMAND...".
function(add_completions spelling description)
  string(REGEX MATCH "^(-([a-zA-Z]), )?--([a-z-]+)(=?) ?(.*)$" _ "${spelling}")
  set(short "${CMAKE_MATCH_2}")
  set(long "${CMAKE_MATCH_3}")
  set(joint "${CMAKE_MATCH_4}")
  set(value "${CMAKE_MATCH_5}")
  string(REGEX REPLACE "['\\]" "\\\\\\0" fish_hint "${description}")
  string(REGEX REPLACE "[][:\\]" "\\\\\\0" zsh_hint "${description}")
  string(REPLACE "'" "'\\''" zsh_hint "${zsh_hint}")

  string(APPEND fish "complete -c ${name} -l ${long} -d '${fish_hint}'")
  set(zsh_value "")
  if(value MATCHES "^[a-z]+(\\|[a-z]+)+$")
    string(REPLACE "|" " " choices "${value}")
    string(APPEND bash_cases "    --${long}) words='${choices}' ;;\n")
    string(APPEND fish " -x -a '${choices}'")
    set(zsh_value ":value:(${choices})")
  elseif(value)
    string(APPEND fish " -r")
    set(zsh_value ":value:_files")
  endif()
  string(APPEND options " --${long}")
  string(APPEND zsh "  '*--${long}${joint}[${zsh_hint}]${zsh_value}' \\\n")
  if(short)
    string(APPEND options " -${short}")
    string(APPEND fish " -s ${short}")
    string(APPEND zsh "  '-${short}[${zsh_hint}]${zsh_value}' \\\n")
  endif()
  string(APPEND fish "\n")
  return(PROPAGATE options bash_cases zsh fish)
endfunction()

set(section SYNOPSIS)
set(man "")
# CMake's lists cannot hold every character, so the text is cut up one line at a time.
while(help MATCHES "^([^\n]*)\n(.*)$")
  set(line "${CMAKE_MATCH_1}")
  set(help "${CMAKE_MATCH_2}")
  if(line STREQUAL "" AND section STREQUAL "SYNOPSIS")
    set(section DESCRIPTION)
    string(APPEND man ".SH DESCRIPTION\n")
  elseif(section STREQUAL "SYNOPSIS")
    string(REGEX REPLACE "^(Usage: *| +)" "" line "${line}")
    to_roff("${line}" text)
    if(line)
      string(APPEND man "${text}\n.br\n")
    endif()
  elseif(line MATCHES "^([A-Z][^.]*):$")
    string(TOUPPER "${CMAKE_MATCH_1}" heading)
    string(REPLACE "APPLICATION " "" heading "${heading}") # GLib's word for the main group.
    string(APPEND man ".SH ${heading}\n")
  elseif(line MATCHES "^  ([^ ]+( [^ ]+)*)  +(.*)$")
    set(term "${CMAKE_MATCH_1}")
    set(description "${CMAKE_MATCH_3}")
    to_roff("${term}" bold)
    to_roff("${description}" text)
    string(APPEND man ".TP\n\\fB${bold}\\fR\n${text}\n")
    if(term MATCHES "^(-[a-zA-Z], )?--[a-z]")
      add_completions("${term}" "${description}")
    endif()
  elseif(NOT line STREQUAL "")
    to_roff("${line}" text)
    string(APPEND man "${text}\n")
  endif()
endwhile()

if(name STREQUAL "acc-cc")
  set(summary "build for the CPU, CUDA or HIP, with nvcc's command line")
  set(other "acc\\-rewrite")
else()
  set(summary "find, rewrite and verify direct CUDA use")
  set(other "acc\\-cc")
endif()
file(WRITE "${FOLDER}/${name}.1"
  ".TH ${name} 1 \"\" \"acc ${VERSION}\"\n.SH NAME\n${name} \\- ${summary}\n.SH SYNOPSIS\n${man}"
  ".SH SEE ALSO\n.BR ${other} (1)\n.PP\n"
  "The manual starts at share/doc/acc\\-rewrite/README.md, below the installation's prefix.\n")
file(WRITE "${FOLDER}/${name}.fish" "${fish}")
file(WRITE "${FOLDER}/_${name}" "#compdef ${name}\n_arguments \\\n${zsh}  '*:file:_files'\n")
string(MAKE_C_IDENTIFIER "_${name}" function)
file(CONFIGURE OUTPUT "${FOLDER}/${name}.bash" @ONLY CONTENT [[
@function@() {
  local current=$2 option=$3 words=''
  # bash makes the '=' of --option=value a word of its own.
  [ "$option" = = ] && option=${COMP_WORDS[COMP_CWORD - 2]}
  [ "$current" = = ] && current=''
  case $option in
@bash_cases@    *) [ "${current:0:1}" = - ] && words='@options@' ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F @function@ @name@
]])
