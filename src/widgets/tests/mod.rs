mod element;
mod figures;
mod fit;
mod replay;
