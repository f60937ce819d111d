mod record;
mod tabs;
