/* No wchar_t and no enum crosses the C API, so the objects claim no size for either. They then link with a
 * project of any setting: Keil refuses a clash with L6242E. GCC has no option for this. */
__asm__(".eabi_attribute Tag_ABI_PCS_wchar_t, 0\n"
        ".eabi_attribute Tag_ABI_enum_size, 0");
