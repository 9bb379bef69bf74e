// Generated from accurate.sollya.
#pragma once

LBI_TABLE uint lbi_wide_2_over_sqrt_pi[] = {
    0x00200002, 0x906eba82, 0x14db688d, 0x71d48a7f, 0x6bfec344,
    0x1409a0eb, 0xac3e7517, 0x39a15830, 0xcce620b0, 0xc0759cf8,
};
