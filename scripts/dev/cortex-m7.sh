# Build the planner for Cortex-M7, run it under QEMU, and report flash, RAM and stack.
source "$root/scripts/firmware.sh"
need gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-dev qemu-system-arm
build_firmware cortex-m7
out=$root/build/cortex-m7

# Linked into one object, the library shows its true size and all that it asks of the firmware.
arm-none-eabi-ld -r --whole-archive "$out/install/lib/libsokoscope.a" -o "$out/whole.o"
read -r flash data bss _ < <(arm-none-eabi-size "$out/whole.o" | tail -n 1)
echo "flash: $flash bytes; RAM: $((data + bss)) bytes besides the workspace and the stack"
imports=$(arm-none-eabi-nm --undefined-only --format=just-symbols "$out/whole.o" |
    grep -vE '^(mem(cpy|move|set|cmp|chr)|__aeabi_u?ldivmod|__(popcount|ctz|clz)[sd]i2|__cxa_pure_virtual)$' || true)
if [[ -n $imports ]] || ((data + bss > 0)); then
    echo "The library must have no globals, and need no heap, exceptions or floating point. It imports: $imports"
    exit 1
fi

compare_with_desktop qemu-system-arm -machine mps2-an500 -nographic -monitor none -serial none \
    -semihosting-config enable=on,target=native -kernel "$out/example/mission"
