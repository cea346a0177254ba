//! The plan of the campaign, and its words.

use crate::ideas::Idea;

/// A text in English and in Simplified Chinese.
pub type Words = (&'static str, &'static str);

/// A level: its title, its shortest length, its blocks, and the score to aim at.
pub type Slot = (Words, usize, usize, u32);

pub struct Chapter {
    pub title: Words,
    pub idea: Idea,
    /// For its first levels, one each.
    pub notes: &'static [Words],
    pub levels: [Slot; 10],
}

pub const TITLE: Words = ("The road to the temple", "神殿之路");
pub const AUTHOR: Words = ("The Mayan generator", "Mayan 生成器");

pub const CHAPTERS: [Chapter; 10] = [
    Chapter {
        title: ("Swap", "交换"),
        idea: Idea::Swap,
        notes: &[
            (
                "Drag a block onto the one beside it to swap them. Three of a colour in a line clear.",
                "把方块拖向左边或右边的方块，两者就会交换。同色三个连成一线即可消除。",
            ),
            (
                "To win, clear every block before your moves run out.",
                "在步数用完之前消除所有方块即可过关。",
            ),
        ],
        levels: [
            (("Maize", "玉米"), 1, 6, 1),
            (("Bean", "豆荚"), 1, 7, 2),
            (("Squash", "南瓜"), 2, 6, 1),
            (("Chili", "辣椒"), 2, 9, 1),
            (("Cacao", "可可"), 2, 9, 2),
            (("Vanilla", "香草"), 3, 9, 2),
            (("Honey", "蜂蜜"), 3, 10, 2),
            (("Salt", "海盐"), 3, 9, 2),
            (("Clay", "陶土"), 3, 12, 3),
            (("Hearth", "炉火"), 3, 12, 4),
        ],
    },
    Chapter {
        title: ("Drop", "落下"),
        idea: Idea::Drop,
        notes: &[(
            "Slide a block into an empty cell, and it falls until it lands.",
            "把方块移到空格里，它会一直下落，直到落稳。",
        )],
        levels: [
            (("Dew", "露珠"), 2, 6, 1),
            (("Drizzle", "细雨"), 2, 6, 2),
            (("Puddle", "水洼"), 2, 7, 3),
            (("Spring", "清泉"), 3, 9, 2),
            (("Brook", "小溪"), 3, 9, 2),
            (("Well", "水井"), 3, 10, 3),
            (("Cenote", "天坑"), 3, 10, 3),
            (("Downpour", "骤雨"), 3, 10, 3),
            (("Lagoon", "潟湖"), 3, 10, 4),
            (("Tide", "潮汐"), 3, 10, 4),
        ],
    },
    Chapter {
        title: ("Cascade", "连锁"),
        idea: Idea::Cascade,
        notes: &[(
            "After a clear, the blocks above fall. If they land in a line, that clears too.",
            "消除之后，上方的方块会落下；如果又连成一线，就会继续消除。",
        )],
        levels: [
            (("Pebble", "石子"), 1, 6, 2),
            (("Ripple", "涟漪"), 1, 9, 3),
            (("Echo", "回声"), 1, 12, 5),
            (("Drumbeat", "鼓点"), 2, 12, 4),
            (("Rapids", "急流"), 2, 12, 5),
            (("Waterfall", "瀑布"), 2, 15, 6),
            (("Thunder", "雷鸣"), 2, 15, 6),
            (("Landslide", "山崩"), 2, 18, 7),
            (("Hurricane", "飓风"), 3, 15, 7),
            (("Volcano", "火山"), 3, 18, 8),
        ],
    },
    Chapter {
        title: ("Cross", "十字"),
        idea: Idea::Cross,
        notes: &[(
            "A row and a column can share a block, in an L, a T or a cross. All five clear at once.",
            "一行和一列可以共用一个方块，组成 L 形、T 形或十字形，五个一起消除。",
        )],
        levels: [
            (("Footpath", "小径"), 1, 8, 3),
            (("Crossroads", "路口"), 1, 11, 4),
            (("Loom", "织机"), 2, 11, 5),
            (("Fishing net", "渔网"), 2, 14, 6),
            (("Market", "集市"), 2, 17, 6),
            (("Plaza", "广场"), 3, 14, 7),
            (("Causeway", "白石路"), 3, 17, 7),
            (("Ball court", "球场"), 3, 17, 8),
            (("Four winds", "四方风"), 3, 20, 9),
            (("World tree", "世界树"), 3, 23, 10),
        ],
    },
    Chapter {
        title: ("A quiet first move", "先做铺垫"),
        idea: Idea::QuietStart,
        notes: &[(
            "A move need not clear anything. Here the first one only prepares the next.",
            "并非每一步都要消除。这里的第一步只是为下一步做准备。",
        )],
        levels: [
            (("Moth", "飞蛾"), 2, 6, 5),
            (("Firefly", "萤火虫"), 2, 6, 6),
            (("Owl", "猫头鹰"), 2, 9, 7),
            (("Bat", "蝙蝠"), 2, 9, 8),
            (("Heron", "苍鹭"), 2, 12, 8),
            (("Deer", "小鹿"), 2, 12, 9),
            (("Turtle", "海龟"), 3, 12, 9),
            (("Crocodile", "鳄鱼"), 3, 15, 10),
            (("Ocelot", "虎猫"), 3, 15, 10),
            (("Jaguar", "美洲豹"), 3, 18, 11),
        ],
    },
    Chapter {
        title: ("Leave none behind", "一个不留"),
        idea: Idea::LongRun,
        notes: &[(
            "Count each colour: a line of three is a trap if it leaves one or two behind.",
            "数一数每种颜色：如果消掉三个后还剩一两个，那就是陷阱。",
        )],
        levels: [
            (("Shell", "贝壳"), 2, 7, 6),
            (("Feather", "羽毛"), 2, 10, 7),
            (("Bead", "珠串"), 2, 13, 9),
            (("Flint", "燧石"), 3, 13, 9),
            (("Amber", "琥珀"), 3, 13, 10),
            (("Obsidian", "黑曜石"), 3, 16, 10),
            (("Turquoise", "绿松石"), 3, 16, 11),
            (("Jade", "翡翠"), 3, 19, 12),
            (("Mask", "面具"), 4, 16, 12),
            (("Tribute", "贡品"), 4, 19, 13),
        ],
    },
    Chapter {
        title: ("Pull one out", "釜底抽薪"),
        idea: Idea::Pull,
        notes: &[(
            "Pull a block out of the side of a column, and everything above it drops by one.",
            "从一列的侧面抽出一个方块，它上方的方块都会下落一格。",
        )],
        levels: [
            (("Root", "树根"), 2, 9, 6),
            (("Vine", "藤蔓"), 2, 12, 8),
            (("Quarry", "采石场"), 3, 12, 10),
            (("Wedge", "楔子"), 3, 15, 11),
            (("Lever", "杠杆"), 3, 15, 12),
            (("Pillar", "石柱"), 3, 18, 12),
            (("Lintel", "门楣"), 4, 18, 13),
            (("Arch", "拱门"), 4, 18, 14),
            (("Stairway", "石阶"), 4, 21, 14),
            (("Watchtower", "望楼"), 4, 21, 15),
        ],
    },
    Chapter {
        title: ("Build the chain", "蓄势待发"),
        idea: Idea::BuiltChain,
        notes: &[(
            "Put the blocks in place first, then let one move set off a long cascade.",
            "先把方块摆到位，再用一步引发一长串连锁。",
        )],
        levels: [
            (("Dawn", "黎明"), 2, 12, 9),
            (("Noon", "正午"), 2, 15, 11),
            (("Dusk", "黄昏"), 3, 15, 13),
            (("New moon", "新月"), 3, 18, 14),
            (("Morning star", "启明星"), 3, 18, 14),
            (("Comet", "彗星"), 3, 21, 15),
            (("Equinox", "春分"), 4, 21, 16),
            (("Solstice", "夏至"), 4, 21, 17),
            (("Eclipse", "日食"), 4, 24, 17),
            (("Long Count", "长纪历"), 4, 24, 18),
        ],
    },
    Chapter {
        title: ("Full house", "满盘"),
        idea: Idea::FullBoard,
        notes: &[(
            "On a crowded board, start with the rarest colour: where can its blocks meet?",
            "方块很多时，先看数量最少的颜色：它们能在哪里会合？",
        )],
        levels: [
            (("Tulum", "图卢姆"), 3, 27, 13),
            (("Cobá", "科巴"), 3, 27, 15),
            (("Uxmal", "乌斯马尔"), 4, 27, 16),
            (("Bonampak", "博南帕克"), 4, 28, 17),
            (("Yaxchilán", "亚斯奇兰"), 4, 29, 18),
            (("Copán", "科潘"), 4, 30, 19),
            (("Palenque", "帕伦克"), 5, 30, 19),
            (("Calakmul", "卡拉克穆尔"), 5, 30, 20),
            (("Tikal", "蒂卡尔"), 5, 32, 21),
            (("Chichén Itzá", "奇琴伊察"), 5, 33, 22),
        ],
    },
    Chapter {
        title: ("The temple", "神殿"),
        idea: Idea::Everything,
        notes: &[(
            "These need everything you have learnt. Each has just one solution.",
            "这几关要用上你学到的全部本领。每关只有一种解法。",
        )],
        levels: [
            (("Gate", "城门"), 5, 21, 20),
            (("Courtyard", "庭院"), 5, 24, 21),
            (("Stela", "石碑"), 5, 24, 22),
            (("Altar", "祭坛"), 5, 27, 23),
            (("Scribe", "书吏"), 6, 24, 24),
            (("Codex", "古抄本"), 6, 27, 25),
            (("Observatory", "观星台"), 6, 27, 26),
            (("Feathered serpent", "羽蛇"), 7, 27, 27),
            (("Pyramid", "金字塔"), 7, 30, 29),
            (("Summit", "塔顶"), 8, 30, 31),
        ],
    },
];
