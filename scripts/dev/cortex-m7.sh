# Build the planner for Cortex-M7, whole and small, run it under QEMU, and report flash, RAM and stack.
source "$root/scripts/firmware.sh"
need_arm_compiler
need qemu-system-arm

# check_preset PRESET MOST_FLASH
check_preset() {
    local out=$root/build/$1 library sizes functions flash data bss imports
    build_firmware "$1"
    library=$out/install/lib/libsokoscope.a

    # Linked into one object, the library shows all that it asks of the firmware.
    arm-none-eabi-ld -r --whole-archive "$library" -o "$out/whole.o"
    read -r _ data bss _ < <(arm-none-eabi-size "$out/whole.o" | tail -n 1)

    # Keil's "Short enums/wchar", on and off.
    for sizes in "-fshort-enums -fshort-wchar" "-fno-short-enums -fno-short-wchar"; do
        arm-none-eabi-gcc -mcpu=cortex-m7 -mfpu=fpv5-d16 -mfloat-abi=hard $sizes -c -x c /dev/null -o "$out/project.o"
        arm-none-eabi-ld -r --fatal-warnings "$out/project.o" --whole-archive "$library" -o /dev/null
    done

    # Only what the C functions reach takes flash.
    mapfile -t functions < <(arm-none-eabi-nm --defined-only --format=just-symbols "$library" | sed -n 's/^sokoscope_/-u&/p')
    arm-none-eabi-ld -r --gc-sections "${functions[@]}" "$library" -o "$out/linked.o"
    read -r flash _ < <(arm-none-eabi-size "$out/linked.o" | tail -n 1)
    echo "$1: flash: $flash bytes; RAM: $((data + bss)) bytes besides the workspace and the stack"
    imports=$(arm-none-eabi-nm --undefined-only --format=just-symbols "$out/whole.o" |
        grep -vE '^(mem(cpy|move|set|cmp|chr)|__aeabi_u?ldivmod|__cxa_pure_virtual)$' || true)
    if [[ -n $imports ]] || ((data + bss > 0 || flash > $2)); then
        echo "The library must fit in $2 bytes, have no globals, and need no heap, exceptions or floating point."
        echo "It imports: $imports"
        exit 1
    fi

    compare_with_desktop qemu-system-arm -machine mps2-an500 -nographic -monitor none -serial none \
        -semihosting-config enable=on,target=native -kernel "$out/example/mission"
}

check_preset cortex-m7 262144
SOKOSCOPE_SMALL_BUILD=1 check_preset cortex-m7-small 100000
