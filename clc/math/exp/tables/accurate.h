// Generated from accurate.sollya.
#pragma once

LBI_TABLE uint lbi_wide_ln_10[] = {
    0x00200004, 0x935d8ddd, 0xaaa8ac16, 0xea56d62b, 0x82d30a28,
    0xe28fecf9, 0xda5df90e, 0x83c61e82, 0x01f02d72, 0x962f02d7,
};
