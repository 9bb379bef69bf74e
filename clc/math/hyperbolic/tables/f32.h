// Generated from f32.sollya.
#pragma once

// At the nodes, weighted error: under 2^-49.7.
LBI_TABLE double lbi_tanh_numerator[] = {
    0x1.ffffffffffffcp-1,  0x1.2d993fb16ebadp-3,  0x1.5ba71d253f395p-8,  0x1.22bd28a3e9abap-14,
    0x1.82ff3c353c5ddp-22, 0x1.77ffbbe228054p-31, 0x1.6866149229004p-42,
};
LBI_TABLE double lbi_tanh_denominator[] = {
    0x1p0,
    0x1.ec21f52e0caa6p-2,
    0x1.078b2d30861abp-5,
    0x1.6542760967e2cp-11,
    0x1.78c5ddb79e2b9p-18,
    0x1.3625571f8c37bp-26,
    0x1.45af7a2beee22p-36,
    0x1.7fbec5893c438p-49,
};
